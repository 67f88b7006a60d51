import { toSearchRequest } from '@ziroom/analysis';
import type { Watch, WatchRequest } from '@ziroom/driver';
import { Warnings } from '@ziroom/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { AlertState } from '../api/index.ts';
import { Button, Dialog, FailureNotice, Field, useCall } from '../shell/index.ts';
import { useAction } from '../shell/use-action.ts';
import { refinement, request } from '../state/search.ts';
import { Conditions, suggestName } from './conditions.tsx';
import './watches.css';

type Search = Omit<WatchRequest, 'name'>;

function missingSteps({ channels, next_run_at }: AlertState): string[] {
  return [
    channels.length === 0 && '还没有通知渠道，手机收不到消息。',
    !next_run_at && '定时检查没有在运行，现在不会自动去查。',
  ].filter((step) => step !== false);
}

/** The button that had the focus has gone with its form. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

function Created({ watch }: { readonly watch: Watch }): JSX.Element {
  const alerts = useCall('getAlerts', {}).value;
  const missing = alerts ? missingSteps(alerts) : [];
  const warnings = watch.warnings?.filter((warning) => !watch.summary?.includes(warning)) ?? [];
  return (
    <>
      <p ref={takeFocus} tabIndex={-1}>
        {watch.summary}
      </p>
      <Warnings items={[...warnings, ...missing]} />
      <div class="shell-actions">
        <Link href="/watches" class="shell-button shell-button-main">
          {missing.length > 0 ? '去设置提醒' : '查看关注'}
        </Link>
      </div>
    </>
  );
}

interface NewWatchProps {
  readonly search: Search;
  readonly onCreated: (watch: Watch) => void;
}

function NewWatch({ search, onCreated }: NewWatchProps): JSX.Element {
  const [name, setName] = useState(() => suggestName(search));
  const creating = useAction('createWatch', { stopsOnLeaving: true });
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (creating.busy) {
      return;
    }
    const { value } = await creating.run({ ...search, name });
    if (value) {
      onCreated(value);
    }
  };
  return (
    <form class="watches-form" onSubmit={submit}>
      <p>以后有符合这些条件的房源新上或降价，就告诉你。</p>
      <Conditions target={search} />
      <Field label="起个名字" hint="它会出现在发到手机的消息里。">
        <input
          required
          maxLength={100}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      {creating.busy && (
        <p class="shell-waiting" role="status">
          {creating.progress ?? '正在记下现有的房源…'}
        </p>
      )}
      {creating.error && <FailureNotice title="没能建立关注" error={creating.error} />}
      <div class="shell-actions">
        <Button kind="main" type="submit" busy={creating.busy}>
          开始关注
        </Button>
      </div>
    </form>
  );
}

function WatchDialog({
  search,
  onClose,
}: {
  readonly search: Search;
  readonly onClose: () => void;
}): JSX.Element {
  const [created, setCreated] = useState<Watch>();
  return (
    <Dialog title={created ? '已开始关注' : '关注这个搜索'} onClose={onClose}>
      {created ? <Created watch={created} /> : <NewWatch search={search} onCreated={setCreated} />}
    </Dialog>
  );
}

/** Turns the present search, as its sliders and switches now stand, into a watch. */
export function WatchButton(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const asked = request.value;
  if (!asked) {
    return null;
  }
  // The order of the cards, and a look at the rejected ones, say nothing of what to be told.
  const { order: _order, include_rejected: _rejected, ...controls } = refinement.value;
  return (
    <>
      <Button onClick={() => setOpen(true)}>关注这个搜索</Button>
      {isOpen && (
        <WatchDialog search={toSearchRequest(asked, controls)} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
