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

  // In format 2 a channel had a cursor in the events. It now has what it was told of each room:
  // the rooms as they stood at its cursor.
  `ALTER TABLE watches ADD problems TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE marks ADD history TEXT NOT NULL DEFAULT '[]';
   DROP TABLE paused_readings;
   CREATE TABLE told (
     channel_id TEXT NOT NULL,
     room TEXT NOT NULL,
     at TEXT NOT NULL,
     rent REAL,
     rent_unit TEXT,
     PRIMARY KEY (channel_id, room)
   );
   CREATE TEMP TABLE sound AS
     SELECT id, created_at FROM watches
     WHERE iif(json_valid(snapshot), json_type(snapshot), NULL) = 'array'
       AND NOT EXISTS (SELECT 1 FROM json_each(iif(json_valid(snapshot), snapshot, '[]'))
         WHERE type <> 'object');
   CREATE TEMP TABLE arrivals AS
     SELECT watch_id, json_extract(change, '$.url') AS url, max(at) AS at FROM events
     WHERE iif(json_valid(change), json_extract(change, '$.kind'), NULL) = 'new'
     GROUP BY 1, 2;
   CREATE INDEX temp.arrivals_by_room ON arrivals (watch_id, url);
   UPDATE watches SET snapshot = (
     SELECT json_group_array(json(iif(
       json_extract(room.value, '$.standing') IN ('in', 'gone')
         AND json_extract(room.value, '$.status') IS NOT '已预订',
       json_set(room.value, '$.offered_at', coalesce((SELECT at FROM arrivals
         WHERE watch_id = watches.id AND url = json_extract(room.value, '$.url')), '')),
       room.value)))
     FROM json_each(watches.snapshot) AS room)
   WHERE id IN (SELECT id FROM sound);
   CREATE TEMP TABLE heard AS
     SELECT substr(consumer, 9) AS channel_id, watch_id, coalesce((SELECT max(at) FROM events
       WHERE watch_id = cursors.watch_id AND id <= event_id), created_at) AS at
     FROM cursors JOIN sound ON sound.id = watch_id WHERE consumer LIKE 'channel:%';
   INSERT OR REPLACE INTO told
     SELECT channel_id, json_extract(room.value, '$.url'), heard.at,
       (SELECT json_extract(entry.value, '$.rent') FROM json_each(room.value, '$.history') AS entry
         WHERE entry.type = 'object' AND json_extract(entry.value, '$.at') <= heard.at
         ORDER BY entry.key DESC),
       json_extract(room.value, '$.rent_unit')
     FROM heard JOIN watches ON watches.id = heard.watch_id, json_each(watches.snapshot) AS room
     WHERE json_extract(room.value, '$.offered_at') <= heard.at
       AND json_extract(room.value, '$.url') IS NOT NULL
     ORDER BY heard.at;
   DELETE FROM cursors WHERE consumer LIKE 'channel:%';
   DROP TABLE sound;
   DROP TABLE arrivals;
   DROP TABLE heard;`,
];
