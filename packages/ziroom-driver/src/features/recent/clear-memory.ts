import { ok, Result } from 'neverthrow';
import type { Reply } from '../../api/calls.ts';
import { NO_INPUT, type Runtime } from '../../runtime/runtime.ts';
import { clearHistory } from '../../store/user/search-history.ts';

/** Both show what the user has searched for, so each is cleared even if the other cannot be. */
export function clearMemoryAndHistory(runtime: Runtime): Reply<{ cleared: boolean }> {
  const { settings, inventory } = runtime;
  return runtime.run(NO_INPUT, async () => {
    const searches = settings.ignoreMarks ? ok(0) : await clearHistory(settings);
    const facts = await inventory.clearMemory();
    return Result.combine([facts, searches]).map((counts) => ({
      cleared: counts.some((count) => count > 0),
    }));
  });
}
