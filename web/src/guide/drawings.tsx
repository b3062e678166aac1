const TWELVE = Array.from({ length: 12 }, (_, nth) => ({ column: nth % 6, row: Math.floor(nth / 6) }));

function Beans({ x, y, fill }: { x: number; y: number; fill: string }) {
  return [0, 1, 2, 3].map((nth) => (
    <ellipse
      key={nth}
      cx="6"
      rx="4"
      ry="6"
      fill={fill}
      transform={`translate(${x} ${y}) rotate(${90 * nth + x + y})`}
    />
  ));
}

export function Carton({ cups, beans }: { cups: boolean; beans: boolean }) {
  return (
    <svg viewBox="0 0 400 130" aria-hidden="true">
      <rect x="71" y="18" width="258" height="98" rx="12" fill="#a89f8c" />
      <rect x="71" y="14" width="258" height="98" rx="12" fill="#d8d0bd" />
      {TWELVE.map(({ column, row }) => {
        const [x, y] = [97.5 + 41 * column, 41 + 44 * row];
        return (
          <g key={`${column} ${row}`}>
            <circle cx={x} cy={y} r="18" fill="#b9b09b" />
            <circle cx={x} cy={y + 1} r="12" fill="#a59b85" />
            {row === 0 && column < 5 && <path d={`M${x + 20.5} 55l7 8-7 8-7-8z`} fill="#efe9da" />}
            {beans && <Beans x={x} y={y} fill="#8c2f24" />}
          </g>
        );
      })}
      {cups &&
        [34, 366].map((x) => (
          <g key={x} fill={x < 200 ? "#f0755a" : "#2fb9a1"}>
            <rect x={x - 6} y="84" width="12" height="24" rx="5" />
            <circle cx={x} cy="63" r="30" />
            <circle cx={x} cy="63" r="24" fill="#fffbf3" />
          </g>
        ))}
    </svg>
  );
}

/** Holes scooped in the earth, in the shade of a tree. */
export function Ground() {
  return (
    <svg viewBox="0 0 400 190" class="scene" aria-hidden="true">
      <rect width="400" height="190" fill="#fbdc9c" />
      <circle cx="320" cy="62" r="30" fill="#f29b45" />
      <path d="M0 80q120-14 220-4t180-4v118H0z" fill="#cf9455" />
      <path d="M72 84l4-28-20-22h7l17 16 14-18h6L84 58l3 26z" fill="#5a3418" />
      <path d="M14 36q8-16 40-16 22-14 54-4 34 2 40 18-66 8-134 2z" fill="#4f7a3a" />
      {TWELVE.map(({ column, row }) => {
        const [x, y] = [200 + (column - 2.5) * (52 + 7 * row), 114 + 42 * row];
        return (
          <g key={`${column} ${row}`} transform={`translate(${x} ${y}) scale(1 0.68)`}>
            <circle r={21 + 3 * row} fill="#8f5a2a" stroke="#e3b278" stroke-width="3" />
            <g transform={`rotate(${x})`}>
              <Beans x={0} y={0} fill="#dfe3d0" />
            </g>
          </g>
        );
      })}
    </svg>
  );
}

/** The Atlantic, roughly, with the ways that the games were carried west. */
export function Voyage() {
  return (
    <svg viewBox="0 0 400 220" class="scene" aria-hidden="true">
      <rect width="400" height="220" fill="#bfe0ea" />
      <g fill="#d9b877" stroke="#d9b877" stroke-width="4" stroke-linejoin="round">
        <path d="M0 0h92L70 14 62 30 48 42l4 16-8-12-24-2L6 54l4 16 16-4-2 12 12 6 6 12-12-4-14-12L0 74z" />
        <path d="M52 96l14-10 28 4 20 14 10 16 32 12-8 20-6 24-18 10-12 24-10 10H66l4-58-18-16-8-24z" />
        <path d="M46 64l22 6zM76 73h8z" />
        <path d="M238 34l40-8 6 12 18 6 6-6 26 4 14 36 12 16 18-2-10 22-18 20 2 24-12 12-4 18-14 18-20 2-14-42 4-18-12-22 2-14-14-6-34 2-20-22 2-26z" />
        <path d="M228 22V4l20-4h152v52l-8 20-30 14-22-42 2-18-26-2-8-14-6 12-20-18-24 6-12 16z" />
      </g>
      <g fill="none" stroke="#9a3420" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
        <path d="M226 106Q160 56 92 74M246 112q-40 30-86 28" stroke-dasharray="2 7" />
        <path d="M100 65l-9 9 12 5M169 133l-10 7 10 7" />
      </g>
    </svg>
  );
}
