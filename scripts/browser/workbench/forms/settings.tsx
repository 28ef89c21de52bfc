import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { selection } from "../book/selection.ts";
import type { Subject } from "../book/subject.ts";
import { FileTools, Heading } from "../ui/heading.tsx";
import { ProblemList } from "../ui/problems.tsx";
import { Fields } from "./fields.tsx";
import { formOf, useSchemas } from "./form.ts";
import { choicesIn } from "./schema.ts";

/** Any key that is not here comes under "More". */
const SECTIONS = {
  Cover: ["title", "subtitle", "author", "cover", "front", "back"],
  Paper: ["paper", "theme", "lang"],
  Creatures: ["bestiary", "characters"],
};

export function SettingsEditor({ subject, isScreen }: { subject: Subject; isScreen: boolean }): JSX.Element {
  const [schema, form] = [useSchemas()?.settings, formOf(subject)];
  const placed = ["screen", ...Object.values(SECTIONS).flat()];
  useLayoutEffect(() => {
    const title = selection.value.isNew ? document.querySelector<HTMLInputElement>(".editor .fields input") : undefined;
    title?.focus();
    title?.select();
  }, [schema, selection.value]);
  return (
    <>
      <Heading title={isScreen ? "GM screen" : "Cover and paper"}>
        <FileTools />
      </Heading>
      <ProblemList problems={subject.problems} />
      {schema && isScreen && (
        <Fields form={form} schema={choicesIn(schema.properties!.screen!)[0]!} path={["screen"]} />
      )}
      {schema && !isScreen && (
        <>
          {Object.entries(SECTIONS).map(([title, keys]) => (
            <section>
              <h2>{title}</h2>
              <Fields form={form} schema={schema} path={[]} keys={keys} />
            </section>
          ))}
          <details class="more">
            <summary>Credits, contents, index and more</summary>
            <Fields
              form={form}
              schema={schema}
              path={[]}
              keys={Object.keys(schema.properties!).filter((key) => !placed.includes(key))}
            />
          </details>
        </>
      )}
    </>
  );
}
