import type { ComponentChildren } from "preact";

const INK = "#33231a";

/** Draws its children, and their mirror image about the nose. */
function Pair({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 64 0)">{children}</g>
    </>
  );
}

function Eyes({ x = 24, y = 34, r = 2.6 }) {
  return (
    <Pair>
      <circle cx={x} cy={y} r={r} fill={INK} />
      <circle cx={x + r / 3} cy={y - r / 3} r={r / 3} fill="#fff" />
    </Pair>
  );
}

const Line = ({ d, colour = INK }: { d: string; colour?: string }) => (
  <path d={d} fill="none" stroke={colour} stroke-width="1.6" stroke-linecap="round" />
);

function Muzzle({ y = 40, colour = INK }) {
  return (
    <g transform={`translate(32 ${y})`}>
      <path d="M-3 0q3-1.5 6 0q-1 3.5-3 3.5T-3 0" fill={colour} />
      <Line d="M-5 6q3 2.5 5-2q2 4.5 5 2" />
    </g>
  );
}

const Head = ({ colour, rx = 20, ry = 18, y = 37 }: { colour: string; rx?: number; ry?: number; y?: number }) => (
  <ellipse cx="32" cy={y} rx={rx} ry={ry} fill={colour} />
);

const Cheeks = () => (
  <Pair>
    <circle cx="19" cy="42" r="3.4" fill="#f78f8f" opacity="0.55" />
  </Pair>
);

// From level 1 up.
const ANIMALS = [
  () => (
    <>
      <path d="M30 21q-6-8-2-9 3 1 4 5 2-7 6-6 1 3-3 10" fill="#fbc933" />
      <Head colour="#ffd84d" />
      <Cheeks />
      <Eyes />
      <ellipse cx="32" cy="43" rx="9" ry="4.6" fill="#f58a2b" />
      <Line d="M25 43q7 3 14 0" colour="#b9560f" />
    </>
  ),
  () => (
    <>
      <Pair>
        <ellipse cx="23" cy="17" rx="6" ry="14" fill="#f7f1ea" transform="rotate(-9 23 17)" />
        <ellipse cx="23" cy="17" rx="2.8" ry="10" fill="#f6b5bd" transform="rotate(-9 23 17)" />
      </Pair>
      <Head colour="#f7f1ea" rx={19} ry={16} y={41} />
      <Cheeks />
      <Eyes y={38} />
      <Muzzle y={43} colour="#e7808f" />
    </>
  ),
  () => (
    <>
      <Head colour="#6cc24a" rx={23} ry={16} y={39} />
      <Pair>
        <circle cx="21" cy="24" r="9" fill="#6cc24a" />
        <circle cx="21" cy="24" r="5.8" fill="#fff" />
      </Pair>
      <Eyes x={21.5} y={24} r={3.2} />
      <Cheeks />
      <Line d="M21 41q11 10 22 0" />
    </>
  ),
  () => (
    <>
      <Pair>
        <path d="M12 32 13 11l16 10z" fill="#98a2ad" />
        <path d="m16 25 .5-9 7 5z" fill="#f6b5bd" />
      </Pair>
      <Head colour="#a9b3be" rx={21} />
      <Line d="M32 21v6m-5-5 1 4m9-4-1 4" colour="#6c7682" />
      <Eyes />
      <Muzzle colour="#e7808f" />
      <Pair>
        <Line d="M20 41 8 39m12 5L9 47" colour="#fff" />
      </Pair>
    </>
  ),
  () => (
    <>
      <Pair>
        <circle cx="16" cy="20" r="8" fill={INK} />
      </Pair>
      <Head colour="#fff" rx={21} ry={19} y={36} />
      <Pair>
        <ellipse cx="23" cy="34" rx="5.4" ry="7" fill={INK} transform="rotate(25 23 34)" />
        <circle cx="24" cy="33" r="2" fill="#fff" />
      </Pair>
      <Muzzle y={41} />
    </>
  ),
  () => (
    <>
      <Pair>
        <circle cx="11" cy="35" r="7" fill="#8a5a36" />
        <circle cx="11" cy="35" r="4" fill="#f2cfa5" />
      </Pair>
      <Head colour="#8a5a36" rx={19} ry={20} y={34} />
      <Pair>
        <circle cx="25.5" cy="31" r="8" fill="#f2cfa5" />
        <circle cx="30" cy="39" r="0.9" fill={INK} />
      </Pair>
      <Head colour="#f2cfa5" rx={13} ry={10} y={42} />
      <Eyes x={26} y={31} />
      <Line d="M25 43q7 7 14 0M30 38v1m4-1v1" />
    </>
  ),
  () => (
    <>
      <Pair>
        <path d="M11 32 12 8l17 13z" fill="#e8742a" />
        <path d="m15 24 .5-10 8 7z" fill={INK} />
        <path d="M33 18Q12 18 7 39l26 15z" fill="#f08535" />
        <path d="M7 39q17-4 26 12v4Q17 52 7 39" fill="#fff" />
      </Pair>
      <Eyes x={23} y={34} />
      <circle cx="32" cy="51" r="3.4" fill={INK} />
    </>
  ),
  () => (
    <>
      <Pair>
        <path d="M12 28 11 11l16 8z" fill="#7b5b46" />
      </Pair>
      <Head colour="#8f6c53" rx={22} ry={20} y={36} />
      <Pair>
        <circle cx="22.5" cy="33" r="10" fill="#f4e6cf" />
        <circle cx="22.5" cy="33" r="6" fill="#f7b733" />
        <Line d="M22 48q3 3 6 0" colour="#f4e6cf" />
      </Pair>
      <Eyes x={22.5} y={33} r={3.8} />
      <path d="m28.5 39 3.5-3 3.5 3-3.5 7z" fill="#f08a24" />
    </>
  ),
  () => (
    <>
      <Pair>
        <ellipse cx="14" cy="31" rx="11" ry="15" fill="#8d9cb3" />
        <ellipse cx="14" cy="31" rx="6.5" ry="10" fill="#e3b7c2" />
      </Pair>
      <Head colour="#a3b1c6" rx={15} ry={17} y={31} />
      <Pair>
        <path d="M24 41q-3 6-1 11 4-4 5-9z" fill="#fff" />
      </Pair>
      <path d="M32 38v12q0 7 7 5" fill="none" stroke="#a3b1c6" stroke-width="9" stroke-linecap="round" />
      <Line d="M30 42h4m-4 4h4" colour="#76859c" />
      <Eyes x={25.5} y={30} r={2.3} />
    </>
  ),
  () => (
    <>
      {Array.from({ length: 11 }, (_, i) => (
        <circle key={i} cx="32" cy="13" r="8.5" fill="#b5591c" transform={`rotate(${(i * 360) / 11} 32 33)`} />
      ))}
      <Pair>
        <circle cx="19" cy="20" r="5" fill="#f4b84a" />
      </Pair>
      <Head colour="#f4b84a" rx={17} ry={17} y={34} />
      <Head colour="#fde9c4" rx={9} ry={7} y={42} />
      <Eyes x={25} y={31} r={2.4} />
      <Muzzle y={38} />
    </>
  ),
];

export const CROWN = "M-19 12l-5-25 14 10 10-17 10 17 14-10-5 25z";

const Person = () => (
  <g fill="#fff">
    <circle cx="32" cy="25" r="10" />
    <path d="M13 52q3-14 19-14t19 14q-19 14-38 0" />
  </g>
);

/** A computer level's animal, or a person, on a disc of the surrounding player's colour. */
export function Face({ level, crowned = false }: { level: number | null; crowned?: boolean }) {
  const animal = ANIMALS[(level ?? 0) - 1];
  const Drawing = animal ?? Person;
  return (
    <svg class={animal ? "face" : "face person"} viewBox="-3 -3 70 70" aria-hidden="true">
      <circle class="disc" cx="32" cy="32" r="35" />
      <Drawing />
      {crowned && <path class="crown" d={CROWN} transform="translate(32 -2)" />}
    </svg>
  );
}
