-- A file of watches in format 2. Every later release must open it whole, so it is never edited.
PRAGMA application_id = 1514754637;
PRAGMA user_version = 2;
CREATE TABLE watches (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, target TEXT NOT NULL, searches TEXT NOT NULL, snapshot TEXT NOT NULL, revision INTEGER NOT NULL, created_at TEXT NOT NULL, checked_at TEXT NOT NULL, attempted_at TEXT NOT NULL, failure TEXT, pending INTEGER NOT NULL DEFAULT 0, gaps TEXT NOT NULL DEFAULT '[]');
CREATE TABLE events (id INTEGER PRIMARY KEY AUTOINCREMENT, watch_id INTEGER NOT NULL, at TEXT NOT NULL, delivered_at TEXT, change TEXT NOT NULL);
CREATE INDEX events_by_watch ON events (watch_id, id);
CREATE TABLE cursors (consumer TEXT NOT NULL, watch_id INTEGER NOT NULL, event_id INTEGER NOT NULL, PRIMARY KEY (consumer, watch_id));
CREATE TABLE paused_readings (watch_id INTEGER PRIMARY KEY, started_at TEXT NOT NULL, progress TEXT NOT NULL);
CREATE TABLE open_round (watch_id INTEGER PRIMARY KEY, at TEXT NOT NULL, outcome TEXT NOT NULL);
CREATE TABLE marks (key TEXT PRIMARY KEY, url TEXT NOT NULL, mark TEXT NOT NULL, note TEXT, marked_at TEXT NOT NULL, facts TEXT, latest TEXT, unreached_at TEXT);
INSERT INTO watches VALUES (1, '光谷',
  '{"kind":"search","city":"武汉","url":"https://wh.ziroom.com/z/","filters":{"location":"旧楼盘","rent":{"max":3000}},"rules":{"min_area":8},"kinds":["room"]}',
  '{"[[\"location\",\"旧楼盘\"],[\"rent\",\"0-3000\"]]":"https://wh.ziroom.com/z/r0/?cp=0TO3000&qwd=%E6%97%A7%E6%A5%BC%E7%9B%98&isOpen=1"}',
  '[{"url":"https://wh.ziroom.com/x/42.html","name":"旧楼盘3居室-01卧","standing":"in","rent":1500,"rent_unit":"month","status":"待释放","history":[{"at":"2026-11-30T12:00:00.000Z","rent":1600,"rent_unit":"month"},{"at":"2026-12-01T00:00:00.000Z","rent":1500,"rent_unit":"month"}],"judged_at":"2026-12-01T00:00:00.000Z"},{"url":"https://wh.ziroom.com/x/41.html","name":"旧楼盘3居室-02卧","standing":"gone","history":[],"gone_at":"2026-11-30T12:00:00.000Z"}]',
  3, '2026-11-30T00:00:00.000Z', '2026-12-01T00:00:00.000Z', '2026-12-01T00:00:00.000Z', NULL, 0, '[{"min":1700,"max":1800}]');
INSERT INTO watches VALUES (2, '全城',
  '{"kind":"search","city":"武汉","url":"https://wh.ziroom.com/z/","rules":{"roommate_gender":"女"},"kinds":["room"]}',
  '{}', '[]', 1, '2026-12-01T23:50:00.000Z', '2026-12-01T23:50:00.000Z', '2026-12-01T23:50:00.000Z', NULL, 1, '[]');
INSERT INTO watches VALUES (3, '这套',
  '{"kind":"listing","city":"武汉","url":"https://wh.ziroom.com/x/42.html"}',
  '{}',
  '[{"url":"https://wh.ziroom.com/x/42.html","name":"旧楼盘3居室-01卧","standing":"in","history":[]}]',
  1, '2026-11-30T00:00:00.000Z', '2026-11-30T00:00:00.000Z', '2026-12-01T23:55:00.000Z', '{"code":"timeout","message":"The site did not answer."}', 0, '[]');
INSERT INTO events VALUES (1, 1, '2026-11-30T12:00:00.000Z', '2026-11-30T12:00:01.000Z',
  '{"kind":"new","url":"https://wh.ziroom.com/x/42.html","listing_id":"42","name":"旧楼盘3居室-01卧","new":{"rent":1600,"rent_unit":"month","status":"待释放"},"rent_history":[{"at":"2026-11-30T12:00:00.000Z","rent":1600,"rent_unit":"month"}],"detected_at":"2026-11-30T12:00:00.000Z","possibly_missed":true}');
INSERT INTO events VALUES (2, 1, '2026-12-01T00:00:00.000Z', NULL,
  '{"kind":"rent_changed","url":"https://wh.ziroom.com/x/42.html","listing_id":"42","name":"旧楼盘3居室-01卧","old":{"rent":1600,"rent_unit":"month","status":"待释放"},"new":{"rent":1500,"rent_unit":"month","status":"待释放"},"rent_history":[{"at":"2026-11-30T12:00:00.000Z","rent":1600,"rent_unit":"month"},{"at":"2026-12-01T00:00:00.000Z","rent":1500,"rent_unit":"month"}],"detected_at":"2026-12-01T00:00:00.000Z"}');
INSERT INTO cursors VALUES ('checks', 1, 1), ('checks', 2, 2), ('checks', 3, 0);
INSERT INTO paused_readings VALUES (2, '2026-12-01T23:50:00.000Z', '{"pages":[],"verdicts":{"https://wh.ziroom.com/x/42.html":"fail"}}');
INSERT INTO open_round VALUES (3, '2026-12-01T23:55:00.000Z', '{"failure":{"code":"timeout","message":"The site did not answer."},"problems":[]}');
INSERT INTO marks VALUES ('43', 'https://wh.ziroom.com/x/43.html', 'saved', '采光好', '2026-11-30T00:00:00.000Z',
  '{"title":"旧楼盘·02卧","rent":1700,"rent_unit":"month","status":"可签约"}', '{"at":"2026-12-01T00:00:00.000Z"}', NULL);
