import type { ComponentChildren } from "preact";
import { Chip } from "../answer/Chip";
import type { Tool } from "../api/types";
import { grouped } from "../lib/text";
import type { Easel } from "./easel";
import { dragged, type Spot } from "./figures";
import { Paint } from "./Paint";

export function Toolbox({ easel }: { easel: Easel }) {
  const { tools } = easel.palette;
  function button(place: number | undefined, name: string, picture: ComponentChildren) {
    function take() {
      easel.take(place);
      document.querySelector<SVGElement>(".wt-canvas > svg")?.focus();
    }
    return (
      <Chip key={name} chosen={place === easel.state.tool} onClick={take}>
        <svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
          {picture}
        </svg>
        {name}
      </Chip>
    );
  }
  return (
    <nav class="wt-toolbox" aria-label="Tools">
      {button(
        undefined,
        "Select",
        <path fill="currentColor" d="M-.5-.9v1.6l.4-.35l.3.6l.25-.12l-.3-.6h.55z" />,
      )}
      {grouped(tools, ({ group }) => group).map(([group, members]) => (
        <fieldset key={group}>
          <legend>{group}</legend>
          {members.map((tool) => button(tools.indexOf(tool), tool.look.name, swatch(easel, tool)))}
        </fieldset>
      ))}
    </nav>
  );
}

function swatch(easel: Easel, tool: Tool) {
  const layer = easel.layerOf(tool);
  const size = tool.stamp ? 0.7 : 0.95;
  const points: Spot[] =
    layer.form === "point" ? [[0, 0]] : dragged(layer, tool, [-size, size], [size, -size]);
  const radius = { point: 1, line: 0.22, area: 0 }[layer.form];
  return (
    <g class="seat-0">
      <Paint
        form={layer.form}
        points={points}
        look={{ ...tool.look, radius, rise: 0, outline: [], details: [] }}
      />
    </g>
  );
}
