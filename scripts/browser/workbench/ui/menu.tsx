import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";

export type MenuItem = [label: string, act: () => unknown, about?: string];

const MARGIN_PX = 8;

/** A button that opens a list of actions. Each list in `groups` is set apart from the others. */
export function Menu(props: {
  label?: string;
  class?: string;
  groups: (MenuItem | false | undefined)[][];
  onOpen?(): void;
  children: ComponentChildren;
}): JSX.Element {
  const [id, button, list] = [useId(), useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const place = (): void => {
    const [{ left, bottom }, { style, offsetWidth, offsetHeight }] = [
      button.current!.getBoundingClientRect(),
      list.current!,
    ];
    style.left = `${Math.max(MARGIN_PX, Math.min(left, innerWidth - offsetWidth - MARGIN_PX))}px`;
    style.top = `${Math.max(MARGIN_PX, Math.min(bottom + 4, innerHeight - offsetHeight - MARGIN_PX))}px`;
  };
  const open = (): void => {
    props.onOpen?.();
    requestAnimationFrame(place);
  };
  const groups = props.groups
    .map((group) => group.filter((item) => Array.isArray(item)))
    .filter(({ length }) => length);
  return (
    <>
      <button
        ref={button}
        class={props.class}
        aria-label={props.label}
        title={props.label}
        popovertarget={id}
        onClick={open}
      >
        {props.children}
      </button>
      <div ref={list} id={id} popover="auto" class="menu">
        {groups.map((group) => (
          <div>
            {group.map(([label, act, about]) => (
              <button
                aria-label={about && label}
                aria-description={about}
                onClick={() => (list.current!.hidePopover(), act())}
              >
                {label}
                {about && <small>{about}</small>}
              </button>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
