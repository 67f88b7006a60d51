/** Entry n takes a file from format n to n + 1. A released entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE watches (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     name TEXT NOT NULL UNIQUE,
     target TEXT NOT NULL,
     searches TEXT NOT NULL,
     snapshot TEXT NOT NULL,
     revision INTEGER NOT NULL,
     created_at TEXT NOT NULL,
     checked_at TEXT NOT NULL,
     attempted_at TEXT NOT NULL,
     failure TEXT
   );
   CREATE TABLE checks (
     watch_id INTEGER NOT NULL,
     at TEXT NOT NULL,
     changes TEXT NOT NULL,
     failure TEXT
   );
   CREATE INDEX checks_by_time ON checks (watch_id, at);`,

  // Format 1 reported a change as it recorded it, and its readings of a search could miss listings.
  `ALTER TABLE watches ADD pending INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE watches ADD gaps TEXT NOT NULL DEFAULT '[]';
   CREATE TABLE events (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     watch_id INTEGER NOT NULL,
     at TEXT NOT NULL,
     delivered_at TEXT,
     change TEXT NOT NULL
   );
   CREATE INDEX events_by_watch ON events (watch_id, id);
   CREATE TABLE cursors (
     consumer TEXT NOT NULL,
     watch_id INTEGER NOT NULL,
     event_id INTEGER NOT NULL,
     PRIMARY KEY (consumer, watch_id)
   );
   CREATE TABLE paused_readings (
     watch_id INTEGER PRIMARY KEY,
     started_at TEXT NOT NULL,
     progress TEXT NOT NULL
   );
   CREATE TABLE open_round (
     watch_id INTEGER PRIMARY KEY,
     at TEXT NOT NULL,
     outcome TEXT NOT NULL
   );
   CREATE TABLE marks (
     key TEXT PRIMARY KEY,
     url TEXT NOT NULL,
     mark TEXT NOT NULL,
     note TEXT,
     marked_at TEXT NOT NULL,
     facts TEXT,
     latest TEXT,
     unreached_at TEXT
   );
   UPDATE watches SET gaps = '[{}]'
     WHERE iif(json_valid(target), json_extract(target, '$.kind'), NULL) = 'search';
   INSERT INTO events (watch_id, at, delivered_at, change)
     SELECT watch_id, at, at, item.value
     FROM checks, json_each(iif(json_valid(changes), changes, '[]')) AS item
     WHERE item.type = 'object'
     ORDER BY checks.rowid, item.key;
   INSERT INTO cursors
     SELECT 'checks', id, (SELECT coalesce(max(id), 0) FROM events) FROM watches;
   DROP TABLE checks;`,
];
