-- A file in format 3. Every later release must open it whole, so this never changes.
PRAGMA application_id = 1514754637;
PRAGMA user_version = 3;
CREATE TABLE watches (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, target TEXT NOT NULL,
  searches TEXT NOT NULL, snapshot TEXT NOT NULL, revision INTEGER NOT NULL, created_at TEXT NOT NULL,
  checked_at TEXT NOT NULL, attempted_at TEXT NOT NULL, failure TEXT, pending INTEGER NOT NULL DEFAULT 0,
  gaps TEXT NOT NULL DEFAULT '[]', problems TEXT NOT NULL DEFAULT '[]');
CREATE TABLE events (id INTEGER PRIMARY KEY AUTOINCREMENT, watch_id INTEGER NOT NULL, at TEXT NOT NULL,
  delivered_at TEXT, change TEXT NOT NULL);
CREATE INDEX events_by_watch ON events (watch_id, id);
CREATE TABLE cursors (consumer TEXT NOT NULL, watch_id INTEGER NOT NULL, event_id INTEGER NOT NULL,
  PRIMARY KEY (consumer, watch_id));
CREATE TABLE open_round (watch_id INTEGER PRIMARY KEY, at TEXT NOT NULL, outcome TEXT NOT NULL);
CREATE TABLE marks (key TEXT PRIMARY KEY, url TEXT NOT NULL, mark TEXT NOT NULL, note TEXT, marked_at TEXT NOT NULL,
  facts TEXT, latest TEXT, unreached_at TEXT, history TEXT NOT NULL DEFAULT '[]');
CREATE TABLE told (channel_id TEXT NOT NULL, room TEXT NOT NULL, at TEXT NOT NULL, rent REAL, rent_unit TEXT,
  PRIMARY KEY (channel_id, room));
INSERT INTO watches VALUES (1, '光谷',
  '{"kind":"search","city":"武汉","url":"https://wh.ziroom.com/z/","filters":{"location":"旧楼盘","rent":{"max":3000}},"kinds":["room"],"below_fair_rent":true,"min_rent_change":50}',
  '{"[[\"location\",\"旧楼盘\"],[\"rent\",\"0-3000\"]]":"https://wh.ziroom.com/z/r0/?cp=0TO3000&qwd=%E6%97%A7%E6%A5%BC%E7%9B%98&isOpen=1"}',
  '[{"url":"https://wh.ziroom.com/x/42.html","name":"旧楼盘3居室-01卧","standing":"in","rent":1500,"rent_unit":"month","status":"待释放","history":[{"at":"2026-11-30T12:00:00.000Z","rent":1520,"rent_unit":"month"},{"at":"2026-12-01T00:00:00.000Z","rent":1500,"rent_unit":"month"}],"judged_at":"2026-12-01T00:00:00.000Z","offered_at":"2026-11-30T12:00:00.000Z","possibly_missed":true,"reported_rent":1520,"fair_rent":1700,"needs_detail":true,"description":{"area":7,"fair_rent":1700,"drawbacks":[{"code":"short_lease","ends_by":"2027-02-01"},{"code":"very_small","area":7}]}}]',
  3, '2026-11-30T00:00:00.000Z', '2026-12-01T00:00:00.000Z', '2026-12-01T00:00:00.000Z', NULL, 0, '[{"min":2501}]',
  '[{"code":"outgrown","listings":3000,"up_to":2500}]');
INSERT INTO events VALUES (1, 1, '2026-11-30T12:00:00.000Z', NULL,
  '{"kind":"new","url":"https://wh.ziroom.com/x/42.html","listing_id":"42","name":"旧楼盘3居室-01卧","new":{"rent":1520,"rent_unit":"month","status":"待释放"},"rent_history":[{"at":"2026-11-30T12:00:00.000Z","rent":1520,"rent_unit":"month"}],"detected_at":"2026-11-30T12:00:00.000Z","possibly_missed":true}');
INSERT INTO told VALUES ('c', 'https://wh.ziroom.com/x/42.html', '2026-11-30T12:00:00.000Z', 1520, 'month');
INSERT INTO marks VALUES ('43', 'https://wh.ziroom.com/x/43.html', 'saved', '采光好', '2026-11-30T00:00:00.000Z',
  '{"title":"旧楼盘·02卧","rent":1700,"rent_unit":"month","status":"可签约"}', '{"at":"2026-12-01T00:00:00.000Z"}', NULL,
  '[{"at":"2026-11-30T00:00:00.000Z","rent":1700,"rent_unit":"month","status":"可签约"},{"at":"2026-11-30T12:00:00.000Z","rent":1650,"rent_unit":"month","status":"可签约"},{"at":"2026-12-01T00:00:00.000Z","rent":1650,"rent_unit":"month","status":"可签约","gone":true}]');
