import type { ReactNode } from 'react';
import type { Scene } from '../../../rules/words/scenes.ts';

const RED = '#f4645f';
const GOLD = '#ffc53d';
const GREEN = '#3ecf8e';
const BLUE = '#4aa8ff';
const VIOLET = '#b388ff';
const PINK = '#ff8fc7';
const WOOD = '#d99a5b';
const CREAM = '#fff6ea';
const PINE = '#23a474';
const ICE = '#b5e3fb';
const STONE = '#cfcbe3';
const DARK = '#54467e';

/** Small details take a finer outline, which would otherwise fill them. */
const FINE = 1.2;

/** What stands beside a stage on the map: on the origin, x from -32 to 32 and y from -56 to 2. */
export const LANDMARKS: Record<Scene, ReactNode> = {
  meadow: (
    <>
      <path d="M19-6v-20h4v20z" fill={WOOD} />
      <path d="M21-48c5 0 10 11 10 17q0 8-10 8t-10-8c0-6 5-17 10-17z" fill={PINE} />
      <path d="M-14 0q3-6 2-22h8q-1 16 2 22z" fill={WOOD} />
      <path
        d="M-23-38a8 8 0 0 1 7-11a9 9 0 0 1 16 0a8 8 0 0 1 7 11a8 8 0 0 1-7 15q-8 6-16 0a8 8 0 0 1-7-15z"
        fill={GREEN}
      />
      <path d="M-17-30h0M-11-43h0M0-38h0M-5-28h0" stroke={RED} strokeWidth={5} />
      <path d="M7 1l1-9h6l1 9z" fill={CREAM} />
      <path d="M1-7c0-13 20-13 20 0q-10 3-20 0z" fill={RED} />
      <path d="M6-9.5h0M11-13h0M16-9.5h0" stroke={CREAM} strokeWidth={3.4} />
      <path d="M-24 0v-6" />
      <path
        d="M-26-11a2 2 0 1 1 4 0a2 2 0 1 1 0 4a2 2 0 1 1-4 0a2 2 0 1 1 0-4z"
        fill={GOLD}
        strokeWidth={FINE}
      />
    </>
  ),
  farm: (
    <>
      <path d="M13 0v-42h15V0z" fill={STONE} />
      <path d="M12-42a8.5 9 0 0 1 17 0z" fill={BLUE} />
      <path d="M13-33h15M13-24h15M13-15h15" strokeWidth={FINE} />
      <path d="M-26 0v-25l6-12l14-7l14 7l6 12V0z" fill={RED} />
      <path d="M-30-23l7-17l17-8l17 8l7 17l-4 1l-7-14l-13-6l-13 6l-7 14z" fill={CREAM} />
      <path d="M-10-26v-5a4 4 0 0 1 8 0v5z" fill={GOLD} />
      <path d="M-17 0v-20H5V0z" fill="#c8434b" />
      <path d="M-15-2v-16H3v16zl18-16M-15-18L3-2" stroke={CREAM} strokeWidth={2} />
      <path d="M11 1c0-17 20-17 20 0z" fill={GOLD} />
      <path d="M18-6l-1 3M23-7l1 3" strokeWidth={FINE} />
    </>
  ),
  seaside: (
    <>
      <path d="M-31-7c0-12 62-12 62 0c0 11-62 11-62 0z" fill={BLUE} />
      <path d="M-26-7q2 2 4 0q2 2 4 0M18-7q2 2 4 0q2 2 4 0" stroke={CREAM} strokeWidth={1.5} />
      <path d="M0-42l-28-8q-3 8 0 15zl28-8q3 8 0 15z" fill="#ffec99" stroke="none" />
      <path d="M-15-5q2-8 15-8t15 8q-15 4-30 0z" fill={GOLD} />
      <path d="M-9-8l3-28H6l3 28q-9 2-18 0z" fill={CREAM} />
      <path d="M-6.5-31h13l.7 6H-7.2zM-7.9-19H7.9l.6 6h-17zM-8-46l8-8l8 8z" fill={RED} />
      <path d="M-5-38v-8H5v8z" fill={GOLD} />
      <path d="M-9-38H9v2.5H-9z" fill={DARK} />
    </>
  ),
  winter: (
    <>
      <path d="M-4-2l18-37L29-4z" fill="#8f9fe0" />
      <path d="M14-39l7 15l-4 3l-3-4l-4 3l-3-3z" fill="#fff" />
      <path d="M-30-2l22-52L16-2z" fill={ICE} />
      <path d="M-8-54l10 22l-5 5l-4-6l-5 7l-3-6l-3 2z" fill="#fff" />
      <path d="M-31 1q2-9 15-7q8-4 17 0q10-4 18-1q11-1 12 8z" fill="#fff" />
      <path d="M-27-4l5-8h-3l7-11l7 11h-3l5 8zM10-3l4-7h-2l6-9l6 9h-2l4 7z" fill={PINE} />
      <path d="M-25-42v8m-3.5-6l7 4m0-4l-7 4M22-52v8m-3.5-6l7 4m0-4l-7 4" stroke="#fff" />
    </>
  ),
  town: (
    <>
      <path d="M-10 0v-39h20V0z" fill={GOLD} />
      <path d="M-13-38L0-54l13 16z" fill={RED} />
      <path d="M-28 0v-23h19V0z" fill={PINK} />
      <path d="M-31-23l12.5-13L-6-23z" fill={VIOLET} />
      <path d="M9 0v-27h19V0z" fill={BLUE} />
      <path d="M7-27l4-9h16l4 9z" fill={WOOD} />
      <g strokeWidth={FINE}>
        <circle cy={-30} r={5} fill={CREAM} />
        <path d="M0-33v3h2.5" />
        <path
          d="M-25-19h5v5h-5zm8 0h5v5h-5zM-3-21h6v6h-6zM12-23h5v6h-5zm8 0h5v6h-5z"
          fill={CREAM}
        />
        <path d="M-21.5 0v-9h6v9zM-4 0v-7a4 4 0 0 1 8 0v7zM15.5 0v-11h6V0z" fill={DARK} />
      </g>
    </>
  ),
  castle: (
    <>
      <path d="M0-45v-10l11 2.5L0-49" fill={GOLD} strokeWidth={FINE} />
      <path d="M-7-18v-17H7v17z" fill={CREAM} />
      <path d="M-10-35L0-47l10 12z" fill={BLUE} />
      <path d="M-16 0v-24h7v4h6v-4h6v4h6v-4h7V0z" fill={STONE} />
      <path d="M-28 0v-28h13V0zM15 0v-28h13V0z" fill={CREAM} />
      <path d="M-31-28l9.5-16l9.5 16zM12-28l9.5-16L31-28z" fill={RED} />
      <path d="M-7 0v-8a7 7 0 0 1 14 0v8zM0 0v-15" fill={WOOD} />
      <path d="M-21.5-21v4M21.5-21v4M0-31v2" strokeWidth={3.4} />
      <path d="M-28-8h5M28-6h-5M15-11h4M-15-4h-3" strokeWidth={FINE} />
    </>
  ),
  space: (
    <>
      <path d="M-6-17q-3 8 6 15q9-7 6-15z" fill={GOLD} />
      <path d="M-9-31q-10 6-8 19l10-6zM9-31q10 6 8 19L7-18z" fill={RED} />
      <path d="M-7-17Q-16-41 0-55Q16-41 7-17z" fill={CREAM} />
      <path d="M-7.8-44Q-5-51 0-55q5 4 7.8 11Q0-46-7.8-44zM-7-17l-1-4H8l-1 4z" fill={RED} />
      <circle cy={-34} r={5} fill={BLUE} />
      <path
        d="M-24 1a5 5 0 0 1 6-7a6 6 0 0 1 11 0q7 5 14 0a6 6 0 0 1 11 0a5 5 0 0 1 6 7z"
        fill="#fff"
      />
      <g strokeWidth={FINE}>
        <circle cx={22} cy={-44} r={5.5} fill={VIOLET} />
        <path d="M16.5-43c-9 7 8 3 14-4q1-2-4-1" />
        <path d="M-22-50q1 5 6 6q-5 1-6 6q-1-5-6-6q5-1 6-6z" fill={GOLD} />
      </g>
    </>
  ),
  stadium: (
    <>
      <path d="M-24-28v-17M24-28v-17" />
      <path d="M-30-51h13v8h-13zM17-51h13v8H17z" fill={GOLD} />
      <path d="M-26-47h0m5 0h0M21-47h0m5 0h0" stroke="#fff" strokeWidth={3.2} />
      <path d="M-7-36v-13l8 3l-8 3M6-36v-13l8 3l-8 3" fill={PINK} strokeWidth={FINE} />
      <path d="M-31-25l3 17C-22 4 22 4 28-8l3-17z" fill={CREAM} />
      <ellipse cy={-25} rx={31} ry={13} fill={RED} />
      <ellipse cy={-23.5} rx={25} ry={9.5} fill={BLUE} strokeWidth={FINE} />
      <ellipse cy={-22} rx={19} ry={7.5} fill={GREEN} strokeWidth={FINE} />
      <path
        d="M0-28v12M-4.5-22a4.5 2.5 0 1 0 9 0a4.5 2.5 0 1 0-9 0M-15-25h4l-1 6h-3M15-25h-4l1 6h3"
        stroke="#fff"
        strokeWidth={FINE}
      />
      <path d="M-23-12v4M-15-8.5v4M15-8.5v4M23-12v4" stroke={DARK} strokeWidth={3.6} />
      <path d="M-5 1v-4a5 5 0 0 1 10 0v4z" fill={DARK} />
    </>
  ),
  kitchen: (
    <>
      <path
        d="M17-45a3.5 3.5 0 0 1 2-6a4 4 0 0 1 7-2a3.5 3.5 0 0 1-1 7q-4 3-8 1z"
        fill="#fff"
        strokeWidth={FINE}
      />
      <path d="M16-28v-13h7v13z" fill={RED} />
      <path d="M-24 0v-25h48V0z" fill={CREAM} />
      <path d="M-27-28c4-20 44-20 48 0z" fill={WOOD} />
      <path d="M-12-37l-2 3M-3-38v4M6-37l2 3" strokeWidth={2.2} />
      <circle cx={-3} cy={-46} r={3.5} fill={RED} />
      <path
        d="M-26-23a4 4 0 0 1 0-7q4-2 7 0q4-2 8 0q4-2 8 0q4-2 7 0q4-2 8 0q4-2 7 0q4-2 7 0a4 4 0 0 1 0 7z"
        fill={GOLD}
      />
      <path d="M-19-18H5v13h-24z" fill={ICE} />
      <path d="M-13-5v-5q6-5 12 0v5z" fill={WOOD} strokeWidth={FINE} />
      <path
        d="M-20-20H6l2 5q-2.5 4-5 0q-2.5 4-5 0q-2.5 4-5 0q-2.5 4-5 0q-2.5 4-5 0q-2.5 4-5 0z"
        fill={PINK}
        strokeWidth={FINE}
      />
      <path d="M11 0v-12a4.5 4.5 0 0 1 9 0V0z" fill={GREEN} />
    </>
  ),
  classroom: (
    <>
      <path d="M-28 0v-19h56V0z" fill={GOLD} />
      <path d="M-31-19l5-10h52l5 10z" fill={BLUE} />
      <path d="M-8-28v-17H8v17z" fill={DARK} />
      <path d="M-11-45L0-55l11 10z" fill={RED} />
      <path
        d="M-5-35q2-2 2-5c0-4 6-4 6 0q0 3 2 5zM-1-34h2"
        fill={GOLD}
        stroke={GOLD}
        strokeWidth={FINE}
      />
      <path d="M-11 0v-23L0-31l11 8V0z" fill={RED} />
      <g strokeWidth={FINE} fill={CREAM}>
        <path d="M-24-15h9v10h-9zm4.5 0v10m-4.5-5h9M15-15h9v10h-9zm4.5 0v10M15-10h9" />
        <path d="M-6 0v-8a6 5 0 0 1 12 0v8zM0 0v-13" />
        <circle cy={-21} r={4.5} />
        <path d="M0-23.5v2.5h-2" />
      </g>
    </>
  ),
  library: (
    <>
      <path d="M-27 0v-11h51q-3 5.5 0 11z" fill={BLUE} />
      <path d="M-21-11v-10h48v10z" fill={CREAM} />
      <path
        d="M-23-22h47q7 0 7 6t-7 6h-47v-2.5h46q4 0 4-3.5t-4-3.5h-46z"
        fill={GREEN}
        strokeWidth={FINE}
      />
      <path d="M-22-22v-10h42v10z" fill={VIOLET} />
      <path d="M-22-8.5v6M-18-8.5v6M17-8.5v6M-17-29.5v5M15-29.5v5" stroke={GOLD} strokeWidth={2} />
      <path d="M-22-32L-1-49l21 17z" fill={CREAM} />
      <path d="M-29-33L-4-53q3-2 6 0l25 20l-3 4L-1-48l-25 19z" fill={RED} />
      <circle cx={-1} cy={-38} r={3.2} fill={GOLD} strokeWidth={FINE} />
      <path d="M-7 0v-11a6 6 0 0 1 12 0V0z" fill={WOOD} />
      <path d="M-19-16h8M9-16h14M2-7h0M-7-27H5" strokeWidth={FINE} />
    </>
  ),
  theatre: (
    <>
      <path d="M-27-5v-32h54v32z" fill={VIOLET} />
      <path d="M-21-7v-28h42v28z" fill={DARK} />
      <path d="M-3-32h6l9 25h-24z" fill="#ffec99" stroke="none" />
      <path d="M-21-35h17q-1 13-13 17l3 11h-7zM21-35H4q1 13 13 17l-3 11h7z" fill={RED} />
      <path d="M-21-35h42v3q-7 6-14 0q-7 6-14 0q-7 6-14 0z" fill={RED} />
      <path d="M-21-18h4M21-18h-4" stroke={GOLD} strokeWidth={2.4} />
      <path d="M-30-35v-6h11q19-16 38 0h11v6z" fill={GOLD} />
      <path d="M-25-38h0m7 0h0m7 0h0M25-38h0m-7 0h0m-7 0h0" stroke="#fff" strokeWidth={2.6} />
      <path
        d="M0-54l2.5 5l5.5 1l-4 4l1 5.5L0-41l-5 2.5l1-5.5l-4-4l5.5-1z"
        fill={CREAM}
        strokeWidth={FINE}
      />
      <path d="M-30 0v-7h60v7z" fill={WOOD} />
    </>
  ),
};
