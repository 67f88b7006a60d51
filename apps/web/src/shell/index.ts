export { Button } from './button.tsx';
export { Dialog } from './dialog.tsx';
export { FailureNotice } from './failure-notice.tsx';
export { Field } from './field.tsx';
export { toast } from './toast.tsx';
export { useCall } from './use-call.ts';
export { useTitle } from './use-title.ts';
