import type { JSX } from "preact";

export type Figure = [name: string, figure: string];

/** A row of figures, each under its name. */
export function Figures({ class: look, figures }: { class: string; figures: Figure[] }): JSX.Element {
  return (
    <dl class={look}>
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
