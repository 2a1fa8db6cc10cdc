-- server/rooms/search-index.ts writes these, since SQL cannot fold text or make terms for words under three characters.
CREATE VIRTUAL TABLE `message_search` USING fts5(body, content = '', tokenize = 'trigram');
--> statement-breakpoint
CREATE VIRTUAL TABLE `room_search` USING fts5(body, content = '', contentless_delete = 1, tokenize = 'trigram');
--> statement-breakpoint
CREATE VIRTUAL TABLE `task_search` USING fts5(body, content = '', tokenize = 'trigram');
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
--> statement-breakpoint
-- A row for each issue's own words, under its negated id, and one for each comment.
CREATE VIRTUAL TABLE `issue_search` USING fts5(text, issue_id UNINDEXED, tokenize = 'trigram');
--> statement-breakpoint
CREATE TRIGGER `issues_index` AFTER INSERT ON `issues` BEGIN
  INSERT INTO `issue_search` (rowid, text, issue_id) VALUES (-new.id, new.title || ' ' || new.body, new.id);
END;
--> statement-breakpoint
CREATE TRIGGER `issues_reindex` AFTER UPDATE OF title, body ON `issues` BEGIN
  UPDATE `issue_search` SET text = new.title || ' ' || new.body WHERE rowid = -new.id;
END;
--> statement-breakpoint
CREATE TRIGGER `issue_comments_index` AFTER INSERT ON `issue_comments` BEGIN
  INSERT INTO `issue_search` (rowid, text, issue_id) VALUES (new.id, new.body, new.issue_id);
END;
--> statement-breakpoint
CREATE TRIGGER `issues_stay` BEFORE DELETE ON `issues` BEGIN
  SELECT RAISE(ABORT, 'An issue can be closed, but not deleted.');
END;
--> statement-breakpoint
-- A task is held to the version that it was given.
CREATE TRIGGER `agreement_versions_stay_as_written` BEFORE UPDATE ON `agreement_versions` BEGIN
  SELECT RAISE(ABORT, 'A version of an agreement cannot be rewritten.');
END;
--> statement-breakpoint
CREATE TRIGGER `agreement_versions_stay` BEFORE DELETE ON `agreement_versions` BEGIN
  SELECT RAISE(ABORT, 'A version of an agreement cannot be deleted.');
END;
