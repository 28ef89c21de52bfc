// Where dice are typed and a result is shown. A form has its own, but those of the screen have one between them.
import { find, top } from "../page/document.ts";

export interface Dock {
  status: HTMLElement;
  typed: HTMLInputElement;
  button: HTMLButtonElement;
  /** Readies it for a roll of this form. */
  turnTo(form: HTMLFormElement): void;
}

const docks = new Map<HTMLElement, Dock>();

function startDock(dock: HTMLElement): Dock {
  const [status, typed] = [find("[role=status]", dock), find<HTMLInputElement>(".typed input", dock)];
  const [button, comma, fold] = [find<HTMLButtonElement>(".roll", dock), find(".comma", dock), find(".fold", dock)];
  // A phone's number pad may have nothing to part dice with. The field keeps the focus, so that the pad stays up.
  comma.onpointerdown = (event) => event.preventDefault();
  comma.onclick = () => {
    typed.value = typed.value.replace(/(\d)$/, "$1, ");
    typed.focus();
    typed.scrollLeft = typed.scrollWidth;
  };
  fold.onclick = () => (fold.ariaExpanded = String(fold.ariaExpanded === "false"));
  if (dock.matches(".panel *")) {
    new ResizeObserver(() => top.style.setProperty("--dock", `${dock.offsetHeight}px`)).observe(dock);
    // A reader who reaches for the page behind a tall result wants it out of the way.
    top.addEventListener("pointerdown", ({ target }) => {
      if (dock.offsetHeight > innerHeight / 2 && !dock.contains(target as Node)) fold.ariaExpanded = "false";
    });
  }
  return {
    ...{ status, typed, button },
    turnTo(form) {
      fold.ariaExpanded = "true";
      if (form.contains(dock)) return;
      find(".source", dock).textContent = find(".roll-title", form).textContent;
      typed.placeholder = form.dataset.die!;
      button.disabled = false;
      typed.form!.onsubmit = (event) => {
        event.preventDefault();
        form.requestSubmit();
      };
    },
  };
}

export function dockFor(form: HTMLFormElement): Dock {
  const dock = (find(".dock", form) as HTMLElement | null) ?? find(".panel .dock");
  return docks.get(dock) ?? docks.set(dock, startDock(dock)).get(dock)!;
}
