import { RANK_PATHS, SUIT_PATHS } from "../table/faces.js";
import { Mascot } from "../ui/mascot.jsx";

const SPOKES = 14;
const RINGS = [34, 66, 100, 136, 174, 214];
const FAN = "KQJT987";

/** An orb web round the origin, whose rings sag between the spokes. */
function web() {
  const point = (/** @type {number} */ spoke, /** @type {number} */ radius) => {
    const angle = (2 * Math.PI * (spoke + 0.5)) / SPOKES;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
  };
  return Array.from({ length: SPOKES }, (_, spoke) => [
    `M0 0L${point(spoke, 240)}`,
    ...RINGS.map(
      (radius) =>
        `M${point(spoke, radius)}Q${point(spoke + 0.5, radius * 0.9)} ${point(spoke + 1, radius)}`,
    ),
  ])
    .flat()
    .join("");
}

/** @param {string} rank @param {number} index */
const card = (rank, index) => (
  <g transform={`rotate(${(index - (FAN.length - 1) / 2) * 8.5} 0 470)translate(-46 78)`}>
    <rect class="scene-card" width={92} height={128} rx={9} />
    <path class="scene-rank" d={RANK_PATHS[rank]} transform="translate(12 12)scale(.8)" />
    <path d={SUIT_PATHS.S} transform="translate(21 52)" />
    {index === FAN.length - 1 && <path d={SUIT_PATHS.S} transform="translate(56 92)scale(2.2)" />}
  </g>
);

/** The home page's picture: the spider hangs before the moon, over a run of spades. */
export const Scene = () => (
  <div class="scene">
    <svg viewBox="-250 -200 500 450" aria-hidden="true">
      <path class="scene-web" d={web()} transform="translate(0 -30)" />
      <circle class="scene-moon" cy={-30} r={124} />
      <path class="scene-craters" d="M-78-78h0M72-92h0M88-14h0M-86 8h0" />
      <path class="scene-thread" d="M0-215V-100" />
      <g class="scene-fan">{[...FAN].map(card)}</g>
    </svg>
    <Mascot />
  </div>
);
