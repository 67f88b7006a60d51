import type { Channel } from '@ziroom/driver';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, FailureNotice, Field, toast } from '../shell/index.ts';
import { useAction } from '../shell/use-action.ts';
import { SERVICES } from './services.ts';

type Kind = Channel['kind'];

interface Props {
  readonly onAdded: () => void;
  readonly onClose: () => void;
}

/** What is pasted lives only in this form, and goes when it closes or the service changes. */
function KeyForm({ kind, onAdded, onClose }: Props & { readonly kind: Kind }): JSX.Element {
  const { name, steps, remark, addressLabel, secretLabel } = SERVICES[kind];
  const [address, setAddress] = useState('');
  const [secret, setSecret] = useState('');
  const [isOwnServer, setOwnServer] = useState(false);
  const adding = useAction('addChannel');

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (adding.busy) {
      return;
    }
    // With no `kind`, the key's own form decides, so a wrong choice above sends it to no stranger.
    const { value } = await adding.run({
      address,
      ...(secret && { secret }),
      ...(isOwnServer && { kind }),
    });
    if (value) {
      toast(`已添加${SERVICES[value.kind].name}，请看看有没有收到测试消息`);
      onAdded();
      onClose();
    }
  };

  return (
    <form class="watches-form" onSubmit={submit}>
      <ol class="watches-steps" aria-label={`${name}的设置步骤`}>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {remark && <p class="shell-quiet">{remark}</p>}
      <Field label={addressLabel} hint="密钥只存在这台电脑上，添加后不会再显示。">
        <input
          {...(kind === 'email' ? { type: 'text' } : { type: 'password' })}
          required
          autocomplete="off"
          value={address}
          onInput={(event) => setAddress(event.currentTarget.value)}
        />
      </Field>
      {secretLabel && (
        <Field label={secretLabel}>
          <input
            type="password"
            required={kind === 'email' && !isOwnServer}
            autocomplete="off"
            value={secret}
            onInput={(event) => setSecret(event.currentTarget.value)}
          />
        </Field>
      )}
      <label class="shell-check">
        <input type="checkbox" checked={isOwnServer} onChange={() => setOwnServer(!isOwnServer)} />
        {kind === 'email'
          ? '其他邮箱（写成 smtps://用户名@服务器:465?to=收件邮箱）'
          : '这是我自己搭的服务器'}
      </label>
      {adding.error && <FailureNotice title="没有添加这个渠道" error={adding.error} />}
      <div class="shell-actions">
        <Button kind="main" type="submit" busy={adding.busy}>
          发测试消息并添加
        </Button>
      </div>
    </form>
  );
}

export function AddChannel(props: Props): JSX.Element {
  const [kind, setKind] = useState<Kind>('serverchan');
  return (
    <Dialog title="添加通知渠道" onClose={props.onClose}>
      <Field label="用什么收消息">
        <select value={kind} onChange={(event) => setKind(event.currentTarget.value as Kind)}>
          {Object.entries(SERVICES).map(([value, { name, arrives }]) => (
            <option key={value} value={value}>
              {name}（{arrives}）
            </option>
          ))}
        </select>
      </Field>
      <KeyForm key={kind} kind={kind} {...props} />
    </Dialog>
  );
}
