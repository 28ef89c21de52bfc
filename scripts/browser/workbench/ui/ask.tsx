// Questions that must be answered, and notices that needn't.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Refusal } from "../../../core/problems/refusal.ts";

interface Question {
  title: string;
  body: ComponentChildren;
  labels: string[];
  answer(index: number): void;
}

interface Notice {
  text: string;
  action?: [label: string, act: () => void];
  stays?: boolean;
}

const NOTICE_MS = 9000;

const question = signal<Question | undefined>(undefined);
const notice = signal<Notice | undefined>(undefined);

/** The value of the choice that is made; nothing if it is cancelled. The first choice is the usual one. */
export function ask<const Value>(
  title: string,
  body: ComponentChildren,
  choices: [label: string, value: Value][],
): Promise<Value | undefined> {
  if (question.peek()) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const answer = (index: number): void => {
      question.value = undefined;
      resolve(choices[index]?.[1]);
    };
    question.value = { title, body, labels: choices.map(([label]) => label), answer };
  });
}

export function notify(text: string, more: Omit<Notice, "text"> = {}): Notice {
  const own = (notice.value = { text, ...more });
  if (!more.stays) setTimeout(() => withdraw(own), NOTICE_MS);
  return own;
}

function withdraw(own: Notice): void {
  if (notice.peek() === own) notice.value = undefined;
}

/** Says what is going on meanwhile, and why if it fails. */
export async function whileBusy(text: string, work: () => Promise<unknown>): Promise<void> {
  const own = notify(text, { stays: true });
  try {
    await work();
  } catch (fault) {
    notify(fault instanceof Refusal ? `${fault.message} ${fault.fix}` : (fault as Error).message, { stays: true });
  }
  withdraw(own);
}

function Dialog({ title, body, labels, answer }: Question): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  const close = (index: number): void => {
    dialog.current!.close();
    answer(index);
  };
  return (
    <dialog ref={dialog} aria-labelledby="question" onCancel={() => close(-1)}>
      <h2 id="question">{title}</h2>
      {typeof body === "string" ? <p>{body}</p> : body}
      <div class="buttons">
        {labels.map((label, index) => (
          <button class={index ? "" : "primary"} onClick={() => close(index)}>
            {label}
          </button>
        ))}
        <button class="quiet" onClick={() => close(-1)}>
          Cancel
        </button>
      </div>
    </dialog>
  );
}

export function Overlays(): JSX.Element {
  const [asked, told] = [question.value, notice.value];
  return (
    <>
      {asked && <Dialog key={asked.title} {...asked} />}
      <div role="status">
        {told && (
          <p class="notice">
            <span>{told.text}</span>
            {told.action && <button onClick={() => (withdraw(told), told.action![1]())}>{told.action[0]}</button>}
            <button class="quiet" aria-label="Dismiss" onClick={() => withdraw(told)}>
              ×
            </button>
          </p>
        )}
      </div>
    </>
  );
}
