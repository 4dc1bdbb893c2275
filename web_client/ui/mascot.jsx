/** @typedef {"idle" | "waiting" | "happy" | "win" | "sad" | "asleep"} Mood */

/** The left legs. The right ones are their mirror image. */
const LEGS = {
  rest: ["M36 52Q18 30 9 46", "M32 62Q12 52 5 70", "M33 72Q16 72 13 91", "M41 81Q27 88 29 105"],
  raised: ["M36 52Q20 42 19 21", "M32 62Q11 58 6 40", "M33 72Q16 72 11 89", "M41 81Q27 88 29 105"],
  limp: ["M34 56Q13 50 12 74", "M32 64Q18 66 20 90", "M35 74Q26 82 30 101", "M43 83Q38 94 43 108"],
};

/** @type {Record<Mood, {legs: keyof typeof LEGS, mouth: string, shut?: string, gaze?: number[]}>} */
const FACES = {
  idle: { legs: "rest", mouth: "M54 76q6 6 12 0", gaze: [0, 1] },
  waiting: { legs: "rest", mouth: "M56 78q4 2 8 0", gaze: [0, 0] },
  happy: { legs: "raised", mouth: "M53 75q7 11 14 0z", gaze: [0, -1] },
  win: { legs: "raised", mouth: "M51 73q9 15 18 0z", shut: "M41 64q7-10 14 0M65 64q7-10 14 0" },
  sad: { legs: "limp", mouth: "M55 80q5-5 10 0", gaze: [0, 3] },
  asleep: { legs: "limp", mouth: "M57 78q3 2 6 0", shut: "M41 62q7 7 14 0M65 62q7 7 14 0" },
};

const SPADE = "M60 36c-3 4-6 5-6 8s4 4 5.3 1.5L58 49h4l-1.3-3.5C62 48 66 47 66 44s-3-4-6-8z";
const CROWN = "M46 36l-3-17 10 7 7-12 7 12 10-7-3 17q-14-5-28 0z";

/**
 * Our spider, on her thread. She is decoration: whatever she feels is also said in words.
 * @param {{mood?: Mood, size?: number}} props `size` in pixels; without it, CSS decides
 */
export function Mascot({ mood = "idle", size }) {
  const { legs, mouth, shut, gaze = [0, 0] } = FACES[mood];
  const side = () => LEGS[legs].map((d) => <path d={d} />);
  const eye = (/** @type {number} */ x) => [
    <circle class="mascot-white" cx={x} cy={61} r={10} />,
    <g class="mascot-pupil">
      <circle cx={x + gaze[0]} cy={61 + gaze[1]} r={5.6} />
      <circle class="mascot-white" cx={x + gaze[0] + 2} cy={59 + gaze[1]} r={1.8} />
    </g>,
  ];
  return (
    <svg class={`mascot ${mood}`} viewBox="0 0 120 112" width={size} aria-hidden="true">
      <g class="mascot-all">
        <path class="mascot-thread" d="M60 0v34" />
        <g class="mascot-legs">{side()}</g>
        <g class="mascot-legs" transform="matrix(-1 0 0 1 120 0)">
          {side()}
        </g>
        <ellipse class="mascot-shade" cx={60} cy={62} rx={33} ry={30} />
        <ellipse class="mascot-body" cx={59} cy={59.5} rx={31} ry={27.5} />
        <path class="mascot-gold" d={mood === "win" ? CROWN : SPADE} />
        <path class="mascot-blush" d="M37 74h4M79 74h4" />
        {shut ? (
          <path class="mascot-line" d={shut} />
        ) : (
          <g class="mascot-eyes">
            {eye(48)}
            {eye(72)}
          </g>
        )}
        <path class={mouth.endsWith("z") ? "mascot-line open" : "mascot-line"} d={mouth} />
        {mood === "asleep" && <path class="mascot-snore" d="M92 26h8l-8 9h8M104 10h10l-10 11h10" />}
      </g>
    </svg>
  );
}
