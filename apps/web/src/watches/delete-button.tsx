import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, FailureNotice, toast } from '../shell/index.ts';
import { useAction } from '../shell/use-action.ts';

interface DeleteButtonProps {
  readonly method: 'deleteWatch' | 'removeChannel';
  readonly name: string;
  /** Such as 关注「西二旗」. */
  readonly what: string;
  readonly consequence: string;
  readonly onDeleted: () => void;
}

/** Asks first, since neither a watch's history nor a channel's key can be brought back. */
export function DeleteButton(props: DeleteButtonProps): JSX.Element {
  const { method, name, what, consequence, onDeleted } = props;
  const [isAsking, setAsking] = useState(false);
  const deleting = useAction(method);
  const confirm = async (): Promise<void> => {
    const { error } = await deleting.run({ name });
    if (!error) {
      setAsking(false);
      toast(`已删除${what}`);
      onDeleted();
    }
  };
  return (
    <>
      <Button kind="quiet" aria-label={`删除${what}`} onClick={() => setAsking(true)}>
        删除
      </Button>
      {isAsking && (
        <Dialog title={`删除${what}？`} onClose={() => setAsking(false)}>
          <p>{consequence}</p>
          {deleting.error && <FailureNotice title="没能删除" error={deleting.error} />}
          <div class="shell-actions">
            <Button onClick={() => setAsking(false)}>保留</Button>
            <Button kind="danger" busy={deleting.busy} onClick={confirm}>
              确认删除
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
