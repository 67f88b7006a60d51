import type { Channel } from '@ziroom/driver';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { timePhrase } from '../shell/china-time.ts';
import { Button, FailureNotice, toast } from '../shell/index.ts';
import { useAction } from '../shell/use-action.ts';
import { AddChannel } from './add-channel.tsx';
import { DeleteButton } from './delete-button.tsx';
import { SERVICES } from './services.ts';

interface RowProps {
  readonly channel: Channel;
  readonly onChange: () => void;
}

function ChannelRow({ channel, onChange }: RowProps): JSX.Element {
  const { name, kind, address, last_sent_at, failure } = channel;
  const label = name.replace(kind, SERVICES[kind].name);
  const testing = useAction('testChannels');
  const test = async (): Promise<void> => {
    const [delivery] = (await testing.run({ name })).value ?? [];
    if (delivery) {
      const isSent = delivery.status === 'sent';
      toast(isSent ? '测试消息已发出' : `测试消息没有发出：${delivery.message ?? ''}`);
    }
    onChange();
  };
  return (
    <li class="watches-channel">
      <strong>{label}</strong>
      <p class="shell-quiet">
        {address}
        {last_sent_at && `，${timePhrase(last_sent_at)} 发过消息`}
      </p>
      {failure && (
        <p class="shell-error">
          从 {timePhrase(failure.since)} 起发不出去：{failure.message}
          。请再发一条测试消息；如果密钥失效了，删除后重新添加。
        </p>
      )}
      {testing.error && <FailureNotice title="测试消息没有发出" error={testing.error} />}
      <div class="shell-buttons">
        <Button busy={testing.busy} onClick={test}>
          发测试消息
        </Button>
        <DeleteButton
          method="removeChannel"
          name={name}
          what={`渠道「${label}」`}
          consequence="它不会再收到提醒。想再用，需要重新粘贴密钥。"
          onDeleted={onChange}
        />
      </div>
    </li>
  );
}

interface ChannelsProps {
  readonly channels: readonly Channel[];
  readonly onChange: () => void;
}

export function Channels({ channels, onChange }: ChannelsProps): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  return (
    <section class="shell-panel" aria-label="通知渠道">
      <h2>通知渠道</h2>
      {channels.length === 0 ? (
        <p class="shell-quiet">还没有渠道，有新房源时手机不会收到消息。</p>
      ) : (
        <ul class="shell-list">
          {channels.map((channel) => (
            <ChannelRow key={channel.name} channel={channel} onChange={onChange} />
          ))}
        </ul>
      )}
      <Button kind={channels.length === 0 ? 'main' : 'plain'} onClick={() => setAdding(true)}>
        添加渠道
      </Button>
      {isAdding && <AddChannel onAdded={onChange} onClose={() => setAdding(false)} />}
    </section>
  );
}
