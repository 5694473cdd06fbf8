import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { controlText } from '../messages/controls.ts';
import { Button } from './controls.tsx';

interface DialogProps {
  title: string;
  /** A click outside never closes it. */
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={wide ? 'wide' : undefined} aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  label: string;
  question: string;
  confirm: string;
  onConfirm(): Promise<unknown>;
  children: ComponentChildren;
}

/** A button for something that can't be undone. */
export function Confirm({ label, question, confirm, onConfirm, children }: ConfirmProps): VNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={question} onClose={close}>
          <p>{children}</p>
          <div class="row">
            <button type="button" onClick={close}>
              {controlText.cancel()}
            </button>
            <Button kind="primary" onPress={() => onConfirm().then(close)}>
              {confirm}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
