import { Warnings } from '@ziroom/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AlertState } from '../api/index.ts';
import { timePhrase } from '../shell/china-time.ts';
import { Facts } from '../shell/facts.tsx';
import { Button, FailureNotice, Field, toast, useCall } from '../shell/index.ts';
import { useAction } from '../shell/use-action.ts';

const USUAL_MINUTES = 30;
const INTERVALS = [15, USUAL_MINUTES, 60, 120, 240];

function intervalPhrase(minutes: number): string {
  return minutes % 60 === 0 ? `每 ${minutes / 60} 小时` : `每 ${minutes} 分钟`;
}

/** Its program has gone, or the system's scheduler has lost it. The warnings say which. */
function cannotRun({ schedule, next_run_at }: AlertState): boolean {
  return schedule === 'on' && !next_run_at;
}

function StateBadge({ alerts }: { readonly alerts: AlertState }): JSX.Element {
  if (cannotRun(alerts)) {
    return <span class="shell-badge shell-badge-bad">无法运行</span>;
  }
  if (alerts.schedule === 'on') {
    return <span class="shell-badge shell-badge-good">已开启</span>;
  }
  return <span class="shell-badge">未开启</span>;
}

function statePhrase(alerts: AlertState): string {
  const { timetable, next_run_at } = alerts;
  if (cannotRun(alerts)) {
    return '现在不会自动检查，也不会发提醒。请重新开启。';
  }
  if (timetable) {
    const { from, until, every_minutes } = timetable;
    return `每天 ${from} 到 ${until}，${intervalPhrase(every_minutes)}查一次。关掉这个页面也照常检查，但电脑要开着并已登录。`;
  }
  return next_run_at
    ? '终端里的 ziroom-mcp watch run 正在检查，它退出后就不再查了。'
    : '现在不会自动检查，也不会发提醒。开启后，这台电脑会在白天按时去查。';
}

function lastRunPhrase({ last_run }: AlertState): string {
  if (!last_run) {
    return '还没有运行过';
  }
  const { at, failed, failure } = last_run;
  if (failure) {
    return `${timePhrase(at)}，没有成功：${failure.message}`;
  }
  return failed.length > 0 ? `${timePhrase(at)}，没查成：${failed.join('、')}` : timePhrase(at);
}

interface ScheduleProps {
  readonly alerts: AlertState;
  readonly onChange: () => void;
}

export function Schedule({ alerts, onChange }: ScheduleProps): JSX.Element {
  const { timetable, next_run_at, loads_today } = alerts;
  const isOn = alerts.schedule === 'on';
  const [minutes, setMinutes] = useState(timetable?.every_minutes ?? USUAL_MINUTES);
  const setting = useAction('setSchedule');
  const isDemo = useCall('getAppFacts', {}).value?.isDemo;
  const turn = async (schedule: 'on' | 'off'): Promise<void> => {
    const request = schedule === 'on' ? { schedule, every_minutes: minutes } : { schedule };
    if ((await setting.run(request)).value) {
      toast(
        schedule === 'on' ? `已开启定时检查，${intervalPhrase(minutes)}一次` : '已关闭定时检查',
      );
    }
    onChange();
  };
  return (
    <section class="shell-panel" aria-label="定时检查">
      <div class="shell-heading">
        <h2>定时检查</h2>
        <StateBadge alerts={alerts} />
      </div>
      <p class="shell-quiet">
        {isDemo ? '这是演示：开启后也不会真的定时运行。' : statePhrase(alerts)}
      </p>
      <Facts
        rows={[
          ['上次运行', (isOn || alerts.last_run) && lastRunPhrase(alerts)],
          ['下次运行', next_run_at && `约 ${timePhrase(next_run_at)}`],
          ['今天已读', loads_today && `${loads_today.made} 页，每天最多 ${loads_today.budget} 页`],
        ]}
      />
      <Warnings items={alerts.warnings} />
      <Field label="多久查一次">
        <select value={minutes} onChange={(event) => setMinutes(Number(event.currentTarget.value))}>
          {[...new Set([...INTERVALS, minutes])]
            .toSorted((a, b) => a - b)
            .map((each) => (
              <option key={each} value={each}>
                {intervalPhrase(each)}
              </option>
            ))}
        </select>
      </Field>
      {setting.error && <FailureNotice title="没能更改定时检查" error={setting.error} />}
      <div class="shell-buttons">
        {isOn && (cannotRun(alerts) || minutes !== timetable?.every_minutes) && (
          <Button kind="main" busy={setting.busy} onClick={() => turn('on')}>
            {cannotRun(alerts) ? '重新开启' : `改为${intervalPhrase(minutes)}`}
          </Button>
        )}
        <Button
          kind={isOn ? 'plain' : 'main'}
          busy={setting.busy}
          onClick={() => turn(isOn ? 'off' : 'on')}
        >
          {isOn ? '关闭定时检查' : '开启定时检查'}
        </Button>
      </div>
    </section>
  );
}
