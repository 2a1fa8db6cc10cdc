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
