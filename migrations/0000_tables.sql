CREATE TABLE `events` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`node_type` text NOT NULL,
	`node_id` integer NOT NULL,
	`room_id` integer,
	`project_id` integer,
	`task_id` integer,
	`actor_kind` text NOT NULL,
	`actor_id` integer,
	`token_id` integer,
	`detail` text,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `events_by_room` ON `events` (`room_id`) WHERE room_id is not null;--> statement-breakpoint
CREATE INDEX `events_by_project` ON `events` (`project_id`) WHERE project_id is not null;--> statement-breakpoint
CREATE INDEX `events_by_task` ON `events` (`task_id`) WHERE task_id is not null;--> statement-breakpoint
CREATE INDEX `events_by_node` ON `events` (`project_id`,`node_type`,`node_id`) WHERE project_id is not null;--> statement-breakpoint
CREATE INDEX `events_by_tokens` ON `events` (`node_type`,`node_id`) WHERE token_id is not null;--> statement-breakpoint
CREATE TABLE `idempotency_keys` (
	`key` text PRIMARY KEY NOT NULL,
	`fingerprint` text NOT NULL,
	`result` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `lease` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_key` text NOT NULL,
	`epoch` integer NOT NULL,
	`pid` integer NOT NULL,
	`host` text NOT NULL,
	`url` text,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `agents` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`name` text NOT NULL,
	`role` text NOT NULL,
	`instructions` text DEFAULT '' NOT NULL,
	`engine` text DEFAULT 'NATIVE' NOT NULL,
	`acp_command` text,
	`environment_names` text DEFAULT '[]' NOT NULL,
	`capabilities` text,
	`tools` text,
	`mcp_servers` text,
	`skills` text,
	`time_limit_minutes` integer,
	`project_ids` text,
	`daily_token_budget` integer,
	`enabled` integer DEFAULT true NOT NULL,
	`model_id` integer,
	`preset` integer DEFAULT false NOT NULL,
	`removed_at` integer,
	FOREIGN KEY (`model_id`) REFERENCES `models`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `agreement_notices` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`project_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`version_id` integer NOT NULL,
	`task_revision` integer NOT NULL,
	`adopted_at` integer,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`version_id`) REFERENCES `agreement_versions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `notices_by_task` ON `agreement_notices` (`task_id`);--> statement-breakpoint
CREATE INDEX `notices_by_version` ON `agreement_notices` (`version_id`);--> statement-breakpoint
CREATE TABLE `agreement_versions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`agreement_id` integer NOT NULL,
	`number` integer NOT NULL,
	`change` text NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`agreement_id`) REFERENCES `agreements`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `agreement_versions_agreementId_number_unique` ON `agreement_versions` (`agreement_id`,`number`);--> statement-breakpoint
CREATE TABLE `agreements` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`room_id` integer NOT NULL,
	`number` integer NOT NULL,
	`source_message_id` integer,
	`enabled` integer DEFAULT true NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`source_message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `agreements_in_force` ON `agreements` (`room_id`,`enabled`);--> statement-breakpoint
CREATE INDEX `agreements_by_source` ON `agreements` (`source_message_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `agreements_roomId_number_unique` ON `agreements` (`room_id`,`number`);--> statement-breakpoint
CREATE TABLE `attachments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`name` text NOT NULL,
	`media_type` text NOT NULL,
	`size_bytes` integer NOT NULL,
	`stored_name` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `file_copies` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`project_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`path` text NOT NULL,
	`source_project_id` integer NOT NULL,
	`source_path` text NOT NULL,
	`source_commit` text NOT NULL,
	`sha256` text NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`source_project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `file_copies_by_task` ON `file_copies` (`task_id`);--> statement-breakpoint
CREATE TABLE `stars` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`project_id` integer NOT NULL,
	`agent_id` integer,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `stars_once_per_agent` ON `stars` (`project_id`,`agent_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `stars_once_for_user` ON `stars` (`project_id`) WHERE agent_id is null;--> statement-breakpoint
CREATE TABLE `declared_checks` (
	`task_id` integer NOT NULL,
	`command` text NOT NULL,
	`position` integer NOT NULL,
	`state` text NOT NULL,
	PRIMARY KEY(`task_id`, `command`),
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `comments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`project_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`pull_request_id` integer NOT NULL,
	`commit` text NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`path` text,
	`side` text,
	`line` integer,
	`excerpt` text,
	`body` text NOT NULL,
	`attachment_ids` text DEFAULT '[]' NOT NULL,
	`sent_with_delivery_id` integer,
	`deleted` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`pull_request_id`) REFERENCES `pull_requests`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`sent_with_delivery_id`) REFERENCES `deliveries`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `comments_by_pull_request` ON `comments` (`pull_request_id`);--> statement-breakpoint
CREATE INDEX `comments_by_task` ON `comments` (`task_id`);--> statement-breakpoint
CREATE TABLE `compressed_batches` (
	`key` text PRIMARY KEY NOT NULL,
	`rules` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `compressions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`key` text NOT NULL,
	`model_name` text NOT NULL,
	`state` text NOT NULL,
	`step_id` integer NOT NULL,
	`batches_done` integer DEFAULT 0 NOT NULL,
	`rules` text DEFAULT '[]' NOT NULL,
	`error` text,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`step_id`) REFERENCES `steps`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `compressions_key_unique` ON `compressions` (`key`);--> statement-breakpoint
CREATE INDEX `compressions_by_step` ON `compressions` (`step_id`);--> statement-breakpoint
CREATE TABLE `context_snapshots` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`message_id` integer NOT NULL,
	`task_id` integer,
	`budget_bytes` integer NOT NULL,
	`agreement_version_ids` text NOT NULL,
	`guide_bytes` integer,
	`compression_id` integer,
	`excerpts` text NOT NULL,
	`cuts` text NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`compression_id`) REFERENCES `compressions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `snapshots_by_message` ON `context_snapshots` (`message_id`,`task_id`);--> statement-breakpoint
CREATE INDEX `snapshots_by_task` ON `context_snapshots` (`task_id`) WHERE task_id is not null;--> statement-breakpoint
CREATE TABLE `room_summaries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`covered_message_id` integer,
	`text` text NOT NULL,
	`error` text,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`covered_message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `summaries_by_room` ON `room_summaries` (`room_id`);--> statement-breakpoint
CREATE TABLE `notifications` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`room_id` integer NOT NULL,
	`request_id` integer NOT NULL,
	`need_key` text,
	`title` text NOT NULL,
	`body` text NOT NULL,
	`state` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at` integer NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`request_id`) REFERENCES `requests`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `notifications_by_state` ON `notifications` (`state`);--> statement-breakpoint
CREATE TABLE `room_attention` (
	`room_id` integer PRIMARY KEY NOT NULL,
	`attention_count` integer NOT NULL,
	`running_count` integer NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `integrations` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`room_id` integer NOT NULL,
	`project_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`pull_request_id` integer NOT NULL,
	`delivery_id` integer NOT NULL,
	`number` integer NOT NULL,
	`state` text NOT NULL,
	`target_commit` text,
	`draft_commit` text,
	`worktree_path` text,
	`conflicts` text NOT NULL,
	`candidate_id` integer,
	`resolved_by` text,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`pull_request_id`) REFERENCES `pull_requests`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`delivery_id`) REFERENCES `deliveries`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`candidate_id`) REFERENCES `deliveries`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `integrations_by_task` ON `integrations` (`task_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `integrations_pullRequestId_number_unique` ON `integrations` (`pull_request_id`,`number`);--> statement-breakpoint
CREATE TABLE `queue_entries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`room_id` integer NOT NULL,
	`project_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`pull_request_id` integer NOT NULL,
	`delivery_id` integer NOT NULL,
	`state` text NOT NULL,
	`allow_unverified` integer NOT NULL,
	`integration_count` integer DEFAULT 0 NOT NULL,
	`reason` text,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`pull_request_id`) REFERENCES `pull_requests`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`delivery_id`) REFERENCES `deliveries`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `queue_entries_by_project` ON `queue_entries` (`project_id`,`state`);--> statement-breakpoint
CREATE INDEX `queue_entries_by_pull_request` ON `queue_entries` (`pull_request_id`);--> statement-breakpoint
CREATE INDEX `queue_entries_by_task` ON `queue_entries` (`task_id`);--> statement-breakpoint
CREATE TABLE `issue_comments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`project_id` integer NOT NULL,
	`issue_id` integer NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`issue_id`) REFERENCES `issues`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `issue_comments_by_issue` ON `issue_comments` (`issue_id`);--> statement-breakpoint
CREATE TABLE `issue_messages` (
	`message_id` integer PRIMARY KEY NOT NULL,
	`issue_id` integer NOT NULL,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`issue_id`) REFERENCES `issues`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `issues` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`project_id` integer NOT NULL,
	`number` integer NOT NULL,
	`title` text NOT NULL,
	`body` text NOT NULL,
	`state` text NOT NULL,
	`closed_at` integer,
	`closed_by_pull_request_id` integer,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `issues_by_project` ON `issues` (`project_id`);--> statement-breakpoint
CREATE INDEX `issues_by_project_state` ON `issues` (`project_id`,`state`);--> statement-breakpoint
CREATE UNIQUE INDEX `issues_projectId_number_unique` ON `issues` (`project_id`,`number`);--> statement-breakpoint
CREATE TABLE `kept_work` (
	`task_id` integer NOT NULL,
	`path` text NOT NULL,
	`ref` text NOT NULL,
	`tree` text NOT NULL,
	PRIMARY KEY(`task_id`, `path`),
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `mcp_servers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`name` text NOT NULL,
	`transport` text NOT NULL,
	`address` text NOT NULL,
	`secret_names` text DEFAULT '[]' NOT NULL,
	`enabled` integer DEFAULT true NOT NULL,
	`removed_at` integer
);
--> statement-breakpoint
CREATE TABLE `messages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`author_kind` text NOT NULL,
	`member_id` integer,
	`intent` text,
	`body` text NOT NULL,
	`status` text DEFAULT 'PUBLISHED' NOT NULL,
	`activity` integer DEFAULT false NOT NULL,
	`topic_id` integer,
	`reply_to_id` integer,
	`attachment_ids` text DEFAULT '[]' NOT NULL,
	`mention_ids` text DEFAULT '[]' NOT NULL,
	`referenced_project_ids` text DEFAULT '[]' NOT NULL,
	`referenced_task_ids` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`topic_id`) REFERENCES `topics`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`reply_to_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `messages_by_room` ON `messages` (`room_id`);--> statement-breakpoint
CREATE INDEX `messages_to_read` ON `messages` (`room_id`) WHERE author_kind <> 'USER' and status = 'PUBLISHED' and activity = 0;--> statement-breakpoint
CREATE INDEX `messages_without_activity` ON `messages` (`room_id`) WHERE activity = 0;--> statement-breakpoint
CREATE INDEX `messages_by_topic` ON `messages` (`topic_id`) WHERE topic_id is not null;--> statement-breakpoint
CREATE TABLE `budget_ceilings` (
	`scope` text PRIMARY KEY NOT NULL,
	`tokens` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `model_calls` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`run_id` integer NOT NULL,
	`room_id` integer,
	`project_id` integer,
	`task_id` integer,
	`agent_id` integer NOT NULL,
	`day` text NOT NULL,
	`provider_name` text,
	`model_name` text NOT NULL,
	`served_model` text,
	`response_id` text,
	`outcome` text NOT NULL,
	`finish_reason` text,
	`problem` text,
	`input_tokens` integer NOT NULL,
	`cached_tokens` integer NOT NULL,
	`output_tokens` integer NOT NULL,
	`estimated` integer NOT NULL,
	`cost` real,
	`duration_ms` integer NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `model_calls_by_run` ON `model_calls` (`run_id`);--> statement-breakpoint
CREATE INDEX `model_calls_by_task` ON `model_calls` (`task_id`);--> statement-breakpoint
CREATE INDEX `model_calls_by_room` ON `model_calls` (`room_id`);--> statement-breakpoint
CREATE INDEX `model_calls_by_agent_day` ON `model_calls` (`agent_id`,`day`);--> statement-breakpoint
CREATE INDEX `model_calls_by_day` ON `model_calls` (`day`);--> statement-breakpoint
CREATE TABLE `raw_responses` (
	`call_id` integer PRIMARY KEY NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`call_id`) REFERENCES `model_calls`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `models` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`provider_id` integer NOT NULL,
	`name` text NOT NULL,
	`context_tokens` integer,
	`context_set_by_user` integer DEFAULT false NOT NULL,
	`accepts_images` integer DEFAULT false NOT NULL,
	`input_price` real,
	`cached_price` real,
	`output_price` real,
	`check_state` text DEFAULT 'UNKNOWN' NOT NULL,
	`check_reason` text,
	`busy` integer DEFAULT false NOT NULL,
	`removed_at` integer,
	FOREIGN KEY (`provider_id`) REFERENCES `providers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `models_providerId_name_unique` ON `models` (`provider_id`,`name`);--> statement-breakpoint
CREATE TABLE `providers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`base_url` text NOT NULL,
	`key_variable` text,
	`key_name` text,
	`max_concurrent_calls` integer NOT NULL,
	`call_timeout_seconds` integer,
	`scripted` integer DEFAULT false NOT NULL,
	`removed_at` integer
);
--> statement-breakpoint
CREATE TABLE `projects` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`name` text NOT NULL,
	`address` text NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`origin_project_id` integer,
	`origin_version_id` integer,
	`path` text NOT NULL,
	`identity` text NOT NULL,
	`default_branch` text NOT NULL,
	`setup_command` text,
	`check_commands` text NOT NULL,
	`syntax_exclusions` text DEFAULT '[]' NOT NULL,
	`copied_files` text DEFAULT '[]' NOT NULL,
	`command_prefixes` text DEFAULT '[]' NOT NULL,
	`script_approval` text DEFAULT 'ASK' NOT NULL,
	`automatic_repair` integer DEFAULT false NOT NULL,
	`review_required` integer DEFAULT true NOT NULL,
	`archived_at` integer,
	FOREIGN KEY (`origin_project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `projects_address_unique` ON `projects` (`address`);--> statement-breakpoint
CREATE UNIQUE INDEX `projects_path_unique` ON `projects` (`path`);--> statement-breakpoint
CREATE TABLE `proposals` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`room_id` integer NOT NULL,
	`message_id` integer NOT NULL,
	`run_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`state` text NOT NULL,
	`draft` text NOT NULL,
	`rationale` text NOT NULL,
	`result_id` integer,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `proposals_messageId_unique` ON `proposals` (`message_id`);--> statement-breakpoint
CREATE INDEX `proposals_by_room` ON `proposals` (`room_id`,`state`);--> statement-breakpoint
CREATE INDEX `proposals_by_run` ON `proposals` (`run_id`);--> statement-breakpoint
CREATE TABLE `checks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`project_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`pull_request_id` integer NOT NULL,
	`commit` text NOT NULL,
	`command` text NOT NULL,
	`origin` text NOT NULL,
	`status` text NOT NULL,
	`exit_code` integer,
	`note` text,
	`run_id` integer,
	`base_result` text,
	`base_run_id` integer,
	`superseded` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`pull_request_id`) REFERENCES `pull_requests`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`base_run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `checks_by_commit` ON `checks` (`pull_request_id`,`commit`);--> statement-breakpoint
CREATE TABLE `deliveries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`project_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`pull_request_id` integer NOT NULL,
	`commit` text NOT NULL,
	`number` integer NOT NULL,
	`origin` text NOT NULL,
	`withdrawn` integer DEFAULT false NOT NULL,
	`tree` text NOT NULL,
	`base_commit` text NOT NULL,
	`ref` text NOT NULL,
	`summary` text NOT NULL,
	`file_count` integer NOT NULL,
	`additions` integer NOT NULL,
	`deletions` integer NOT NULL,
	`inspection` text,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`pull_request_id`) REFERENCES `pull_requests`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `deliveries_by_task` ON `deliveries` (`task_id`);--> statement-breakpoint
CREATE INDEX `deliveries_by_commit` ON `deliveries` (`project_id`,`commit`);--> statement-breakpoint
CREATE UNIQUE INDEX `deliveries_pullRequestId_number_unique` ON `deliveries` (`pull_request_id`,`number`);--> statement-breakpoint
CREATE TABLE `pull_requests` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`room_id` integer NOT NULL,
	`project_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`number` integer NOT NULL,
	`title` text NOT NULL,
	`state` text NOT NULL,
	`target_branch` text NOT NULL,
	`accepted_commit` text,
	`unverified_consent_commit` text,
	`repair_rounds` integer DEFAULT 0 NOT NULL,
	`task_at_close` text,
	`merged_at` integer,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `pull_requests_by_project` ON `pull_requests` (`project_id`);--> statement-breakpoint
CREATE INDEX `pull_requests_by_project_state` ON `pull_requests` (`project_id`,`state`);--> statement-breakpoint
CREATE UNIQUE INDEX `pull_requests_projectId_number_unique` ON `pull_requests` (`project_id`,`number`);--> statement-breakpoint
CREATE UNIQUE INDEX `pull_requests_taskId_unique` ON `pull_requests` (`task_id`);--> statement-breakpoint
CREATE TABLE `reviews` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`project_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`pull_request_id` integer NOT NULL,
	`commit` text NOT NULL,
	`member_id` integer NOT NULL,
	`run_id` integer NOT NULL,
	`verdict` text,
	`summary` text NOT NULL,
	`findings` text NOT NULL,
	`limitations` text NOT NULL,
	`instructions` text,
	`attachment_ids` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`pull_request_id`) REFERENCES `pull_requests`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `reviews_by_pull_request` ON `reviews` (`pull_request_id`);--> statement-breakpoint
CREATE TABLE `request_additions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`request_id` integer NOT NULL,
	`question` text,
	`choice` text,
	`body` text,
	`attachment_ids` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`request_id`) REFERENCES `requests`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `request_additions_by_request` ON `request_additions` (`request_id`);--> statement-breakpoint
CREATE TABLE `requests` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`room_id` integer NOT NULL,
	`message_id` integer NOT NULL,
	`title` text NOT NULL,
	`state` text NOT NULL,
	`bounds` text DEFAULT '{}' NOT NULL,
	`planner_id` integer,
	`step_id` integer,
	`reason` text,
	`choices` text DEFAULT '[]' NOT NULL,
	`summary_message_id` integer,
	`outcome` text,
	`task_count` integer DEFAULT 0 NOT NULL,
	`merged_count` integer DEFAULT 0 NOT NULL,
	`needs` text DEFAULT '[]' NOT NULL,
	`needs_user` integer DEFAULT false NOT NULL,
	`running` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`planner_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`summary_message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `requests_messageId_unique` ON `requests` (`message_id`);--> statement-breakpoint
CREATE INDEX `requests_by_room` ON `requests` (`room_id`);--> statement-breakpoint
CREATE INDEX `requests_by_room_need` ON `requests` (`room_id`,`needs_user`);--> statement-breakpoint
CREATE INDEX `requests_by_room_running` ON `requests` (`room_id`,`running`);--> statement-breakpoint
CREATE INDEX `requests_by_step` ON `requests` (`step_id`) WHERE step_id is not null;--> statement-breakpoint
CREATE INDEX `requests_by_need` ON `requests` (`needs_user`);--> statement-breakpoint
CREATE INDEX `requests_by_running` ON `requests` (`running`);--> statement-breakpoint
CREATE TABLE `review_rejections` (
	`id` integer PRIMARY KEY NOT NULL,
	`run_id` integer NOT NULL,
	`submission` text NOT NULL,
	`problems` text NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `review_rejections_by_run` ON `review_rejections` (`run_id`);--> statement-breakpoint
CREATE TABLE `revised_deliveries` (
	`task_id` integer PRIMARY KEY NOT NULL,
	`delivery_id` integer NOT NULL,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`delivery_id`) REFERENCES `deliveries`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `revised_deliveries_by_delivery` ON `revised_deliveries` (`delivery_id`);--> statement-breakpoint
CREATE TABLE `members` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`room_id` integer NOT NULL,
	`agent_id` integer NOT NULL,
	`name` text NOT NULL,
	`capabilities` text,
	`tools` text,
	`mcp_servers` text,
	`skills` text,
	`time_limit_minutes` integer,
	`model_id` integer,
	`project_ids` text,
	`enabled` integer DEFAULT true NOT NULL,
	`removed_at` integer,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`agent_id`) REFERENCES `agents`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`model_id`) REFERENCES `models`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `members_by_room` ON `members` (`room_id`);--> statement-breakpoint
CREATE TABLE `room_projects` (
	`room_id` integer NOT NULL,
	`project_id` integer NOT NULL,
	PRIMARY KEY(`room_id`, `project_id`),
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `rooms` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`home_project_id` integer,
	`max_running_tasks` integer DEFAULT 2 NOT NULL,
	`mode` text DEFAULT 'PEER' NOT NULL,
	`default_responder_id` integer,
	`archived_at` integer,
	`read_message_id` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`home_project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`default_responder_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `rooms_homeProjectId_unique` ON `rooms` (`home_project_id`);--> statement-breakpoint
CREATE INDEX `rooms_by_kind` ON `rooms` (`kind`);--> statement-breakpoint
CREATE TABLE `activities` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer,
	`project_id` integer,
	`task_id` integer,
	`run_id` integer NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`text` text NOT NULL,
	`call_id` text,
	`tool_name` text,
	`output` text,
	`additions` integer,
	`deletions` integer,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `activities_by_run` ON `activities` (`run_id`);--> statement-breakpoint
CREATE INDEX `activities_by_task` ON `activities` (`task_id`);--> statement-breakpoint
CREATE TABLE `gates` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`room_id` integer,
	`project_id` integer,
	`task_id` integer,
	`step_id` integer NOT NULL,
	`run_id` integer,
	`key` text NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`subject` text NOT NULL,
	`detail` text,
	`choices` text DEFAULT '[]' NOT NULL,
	`choice` text,
	`answer` text,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`step_id`) REFERENCES `steps`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `gates_by_status` ON `gates` (`status`);--> statement-breakpoint
CREATE INDEX `gates_by_room` ON `gates` (`room_id`,`status`);--> statement-breakpoint
CREATE INDEX `gates_by_step` ON `gates` (`step_id`,`status`);--> statement-breakpoint
CREATE INDEX `gates_by_task` ON `gates` (`task_id`,`status`);--> statement-breakpoint
CREATE UNIQUE INDEX `gates_stepId_key_unique` ON `gates` (`step_id`,`key`);--> statement-breakpoint
CREATE TABLE `runs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer,
	`project_id` integer,
	`task_id` integer,
	`step_id` integer NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`member_id` integer,
	`model_id` integer,
	`model_name` text,
	`conversation_id` integer,
	`active_ms` integer DEFAULT 0 NOT NULL,
	`command` text,
	`exit_code` integer,
	`log_truncated` integer DEFAULT false NOT NULL,
	`error` text,
	`ended_at` integer,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`step_id`) REFERENCES `steps`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`model_id`) REFERENCES `models`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`conversation_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `runs_by_step` ON `runs` (`step_id`);--> statement-breakpoint
CREATE INDEX `runs_by_task` ON `runs` (`task_id`);--> statement-breakpoint
CREATE INDEX `runs_by_room_status` ON `runs` (`room_id`,`status`);--> statement-breakpoint
CREATE TABLE `transcript_messages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`conversation_id` integer NOT NULL,
	`message` text NOT NULL,
	FOREIGN KEY (`conversation_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `transcript_by_conversation` ON `transcript_messages` (`conversation_id`);--> statement-breakpoint
CREATE TABLE `steerings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`task_id` integer NOT NULL,
	`body` text NOT NULL,
	`sent_at` integer,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `steerings_by_task` ON `steerings` (`task_id`);--> statement-breakpoint
CREATE TABLE `processes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`step_id` integer NOT NULL,
	`pid` integer NOT NULL,
	`birth` text NOT NULL,
	`command` text NOT NULL,
	FOREIGN KEY (`step_id`) REFERENCES `steps`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `processes_by_step` ON `processes` (`step_id`);--> statement-breakpoint
CREATE TABLE `steps` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`pool` text,
	`lane` text,
	`room_id` integer,
	`project_id` integer,
	`task_id` integer,
	`input` text NOT NULL,
	`epoch` integer,
	`recovery` text,
	`error` text,
	`error_code` text,
	`ended_at` integer,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `steps_by_status` ON `steps` (`status`);--> statement-breakpoint
CREATE INDEX `steps_by_task` ON `steps` (`task_id`);--> statement-breakpoint
CREATE TABLE `task_changes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`room_id` integer NOT NULL,
	`project_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`kind` text NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `task_changes_by_task` ON `task_changes` (`task_id`);--> statement-breakpoint
CREATE TABLE `task_dependencies` (
	`task_id` integer NOT NULL,
	`dependency_id` integer NOT NULL,
	`delivery_id` integer,
	`conflicts` text,
	PRIMARY KEY(`task_id`, `dependency_id`),
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`dependency_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`delivery_id`) REFERENCES `deliveries`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `task_dependencies_by_dependency` ON `task_dependencies` (`dependency_id`);--> statement-breakpoint
CREATE TABLE `task_messages` (
	`message_id` integer NOT NULL,
	`task_id` integer NOT NULL,
	`card` integer NOT NULL,
	PRIMARY KEY(`message_id`, `task_id`),
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `task_messages_by_task` ON `task_messages` (`task_id`);--> statement-breakpoint
CREATE TABLE `tasks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`project_id` integer NOT NULL,
	`number` integer NOT NULL,
	`room_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`source_message_id` integer NOT NULL,
	`attached_message_id` integer,
	`issue_id` integer,
	`request_id` integer NOT NULL,
	`title` text NOT NULL,
	`goal` text NOT NULL,
	`planned_chars` integer DEFAULT 0 NOT NULL,
	`attachment_ids` text DEFAULT '[]' NOT NULL,
	`state` text NOT NULL,
	`stage` text NOT NULL,
	`running_since` integer,
	`landing` text DEFAULT 'NOT_LANDED' NOT NULL,
	`reason` text,
	`reason_code` text,
	`need_kind` text,
	`wait` text,
	`target_branch` text NOT NULL,
	`reverts_version_id` integer,
	`base_commit` text,
	`worktree_path` text,
	`prepared` integer DEFAULT false NOT NULL,
	`setup_leftovers` text DEFAULT '[]' NOT NULL,
	`copied_paths` text DEFAULT '[]' NOT NULL,
	`configuration` text NOT NULL,
	`summary` text,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`source_message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`attached_message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`issue_id`) REFERENCES `issues`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`request_id`) REFERENCES `requests`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `tasks_by_project` ON `tasks` (`project_id`);--> statement-breakpoint
CREATE INDEX `tasks_by_project_state` ON `tasks` (`project_id`,`state`);--> statement-breakpoint
CREATE INDEX `tasks_by_room` ON `tasks` (`room_id`);--> statement-breakpoint
CREATE INDEX `tasks_by_room_state` ON `tasks` (`room_id`,`state`);--> statement-breakpoint
CREATE INDEX `tasks_by_state` ON `tasks` (`state`);--> statement-breakpoint
CREATE INDEX `tasks_that_wait` ON `tasks` (`id`) WHERE wait is not null;--> statement-breakpoint
CREATE INDEX `tasks_by_attached_message` ON `tasks` (`attached_message_id`);--> statement-breakpoint
CREATE INDEX `tasks_by_issue` ON `tasks` (`issue_id`);--> statement-breakpoint
CREATE INDEX `tasks_by_member` ON `tasks` (`member_id`);--> statement-breakpoint
CREATE INDEX `tasks_by_member_state` ON `tasks` (`member_id`,`state`);--> statement-breakpoint
CREATE INDEX `tasks_by_reason` ON `tasks` (`reason_code`,`state`) WHERE reason_code is not null;--> statement-breakpoint
CREATE INDEX `tasks_by_reverted_version` ON `tasks` (`reverts_version_id`) WHERE reverts_version_id is not null;--> statement-breakpoint
CREATE INDEX `tasks_by_request` ON `tasks` (`request_id`);--> statement-breakpoint
CREATE INDEX `tasks_by_source` ON `tasks` (`source_message_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `tasks_projectId_number_unique` ON `tasks` (`project_id`,`number`);--> statement-breakpoint
CREATE TABLE `tokens` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`name` text NOT NULL,
	`scopes` text NOT NULL,
	`hash` text NOT NULL,
	`revoked_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tokens_hash_unique` ON `tokens` (`hash`);--> statement-breakpoint
CREATE TABLE `topics` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`room_id` integer NOT NULL,
	`mode` text NOT NULL,
	`state` text DEFAULT 'IDLE' NOT NULL,
	`reason` text,
	`question_id` integer,
	`responses` text DEFAULT '{}' NOT NULL,
	`checks` integer DEFAULT 0 NOT NULL,
	`rounds` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `topics_by_room` ON `topics` (`room_id`);--> statement-breakpoint
CREATE INDEX `topics_by_room_state` ON `topics` (`room_id`,`state`);--> statement-breakpoint
CREATE TABLE `member_inbox_entries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`topic_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`kind` text NOT NULL,
	`message_id` integer,
	`text` text,
	`direct` integer DEFAULT false NOT NULL,
	`turn_id` integer,
	FOREIGN KEY (`topic_id`) REFERENCES `topics`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`turn_id`) REFERENCES `turns`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `member_inbox_entries_by_topic_turn` ON `member_inbox_entries` (`topic_id`,`turn_id`);--> statement-breakpoint
CREATE TABLE `turns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`topic_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`room_id` integer NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`reason` text,
	`attempts` integer DEFAULT 0 NOT NULL,
	`step_id` integer NOT NULL,
	`run_id` integer,
	`message_id` integer,
	FOREIGN KEY (`topic_id`) REFERENCES `topics`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`step_id`) REFERENCES `steps`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `turns_stepId_unique` ON `turns` (`step_id`);--> statement-breakpoint
CREATE INDEX `turns_by_topic` ON `turns` (`topic_id`);--> statement-breakpoint
CREATE INDEX `turns_by_topic_status` ON `turns` (`topic_id`,`status`);--> statement-breakpoint
CREATE INDEX `turns_by_seat` ON `turns` (`topic_id`,`member_id`);--> statement-breakpoint
CREATE INDEX `turns_by_message` ON `turns` (`message_id`);--> statement-breakpoint
CREATE TABLE `versions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`project_id` integer NOT NULL,
	`number` integer NOT NULL,
	`branch` text NOT NULL,
	`commit` text NOT NULL,
	`pull_request_id` integer,
	`receipt` text,
	`note_problem` text,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`pull_request_id`) REFERENCES `pull_requests`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `versions_pullRequestId_unique` ON `versions` (`pull_request_id`);--> statement-breakpoint
CREATE INDEX `versions_by_project` ON `versions` (`project_id`);--> statement-breakpoint
CREATE INDEX `versions_by_commit` ON `versions` (`project_id`,`commit`);--> statement-breakpoint
CREATE UNIQUE INDEX `versions_projectId_number_unique` ON `versions` (`project_id`,`number`);--> statement-breakpoint
CREATE TABLE `workspace` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 1 NOT NULL,
	`task_token_budget` integer DEFAULT 10000000,
	`default_model_id` integer,
	`participation_model_id` integer,
	`allowed_hosts` text DEFAULT '[]' NOT NULL,
	`max_running_tasks` integer DEFAULT 2 NOT NULL,
	`max_member_tasks` integer DEFAULT 1 NOT NULL,
	`notify_when_needed` integer DEFAULT false NOT NULL,
	`notify_when_ended` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`default_model_id`) REFERENCES `models`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`participation_model_id`) REFERENCES `models`(`id`) ON UPDATE no action ON DELETE no action
);
