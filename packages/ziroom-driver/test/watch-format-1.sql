-- A file of watches in format 1. Every later release must open it whole, so it is never edited.
PRAGMA application_id = 1514754637;
PRAGMA user_version = 1;
CREATE TABLE watches (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, target TEXT NOT NULL, searches TEXT NOT NULL, snapshot TEXT NOT NULL, revision INTEGER NOT NULL, created_at TEXT NOT NULL, checked_at TEXT NOT NULL, attempted_at TEXT NOT NULL, failure TEXT);
CREATE TABLE checks (watch_id INTEGER NOT NULL, at TEXT NOT NULL, changes TEXT NOT NULL, failure TEXT);
CREATE INDEX checks_by_time ON checks (watch_id, at);
INSERT INTO watches VALUES (1, '光谷',
  '{"kind":"search","city":"武汉","url":"https://wh.ziroom.com/z/","filters":{"location":"旧楼盘","rent":{"max":3000}},"rules":{"min_area":8},"kinds":["room"]}',
  '{"[[\"location\",\"旧楼盘\"],[\"rent\",\"0-3000\"]]":"https://wh.ziroom.com/z/r0/?cp=0TO3000&qwd=%E6%97%A7%E6%A5%BC%E7%9B%98&isOpen=1"}',
  '[{"url":"https://wh.ziroom.com/x/42.html","name":"旧楼盘3居室-01卧","standing":"in","rent":1500,"rent_unit":"month","status":"待释放","history":[{"at":"2026-12-01T00:00:00.000Z","rent":1500,"rent_unit":"month"}],"judged_at":"2026-12-01T00:00:00.000Z"}]',
  2, '2026-11-30T00:00:00.000Z', '2026-12-01T00:00:00.000Z', '2026-12-01T00:00:00.000Z', NULL);
INSERT INTO checks VALUES (1, '2026-12-01T00:00:00.000Z',
  '[{"kind":"new","url":"https://wh.ziroom.com/x/42.html","listing_id":"42","name":"旧楼盘3居室-01卧","new":{"rent":1500,"rent_unit":"month","status":"待释放"},"rent_history":[{"at":"2026-12-01T00:00:00.000Z","rent":1500,"rent_unit":"month"}],"detected_at":"2026-12-01T00:00:00.000Z"}]',
  NULL);
