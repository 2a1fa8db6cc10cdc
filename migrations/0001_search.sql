-- Trigrams match inside words and in scripts that have no spaces. Messages are never edited or deleted.
CREATE VIRTUAL TABLE `message_search` USING fts5(body, content = 'messages', content_rowid = 'id', tokenize = 'trigram');
--> statement-breakpoint
CREATE TRIGGER `messages_index` AFTER INSERT ON `messages` BEGIN
  INSERT INTO `message_search` (rowid, body) VALUES (new.id, new.body);
END;
