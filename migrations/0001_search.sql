-- Trigrams match inside words and in scripts that have no spaces. Messages are never edited or deleted.
CREATE VIRTUAL TABLE `message_search` USING fts5(body, content = 'messages', content_rowid = 'id', tokenize = 'trigram');
--> statement-breakpoint
CREATE TRIGGER `messages_index` AFTER INSERT ON `messages` BEGIN
  INSERT INTO `message_search` (rowid, body) VALUES (new.id, new.body);
END;
--> statement-breakpoint
-- What ran, and how it ended, is evidence.
CREATE TRIGGER `runs_stay_as_ended` BEFORE UPDATE ON `runs` WHEN old.ended_at IS NOT NULL BEGIN
  SELECT RAISE(ABORT, 'A run that has ended cannot be rewritten.');
END;
--> statement-breakpoint
CREATE TRIGGER `runs_stay` BEFORE DELETE ON `runs` BEGIN
  SELECT RAISE(ABORT, 'Run history cannot be deleted.');
END;
--> statement-breakpoint
CREATE TRIGGER `activities_stay` BEFORE DELETE ON `activities` BEGIN
  SELECT RAISE(ABORT, 'Run history cannot be deleted.');
END;
--> statement-breakpoint
CREATE TRIGGER `checks_stay` BEFORE DELETE ON `checks` BEGIN
  SELECT RAISE(ABORT, 'Run history cannot be deleted.');
END;
