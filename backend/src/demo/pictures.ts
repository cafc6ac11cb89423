import sharp from 'sharp';

/* Simple drawings that stand in for photos, so that the demo shows nobody's home. */

const drops = (x: number, y: number) =>
  [0, 90, 200, 330]
    .map((fall) => `<path d="M${x} ${y + fall}c-28 44-22 64 0 64s28-20 0-64z" fill="#4aa3d8"/>`)
    .join('');

const stain = (x: number, y: number) =>
  `<ellipse cx="${x}" cy="${y}" rx="190" ry="70" fill="#8a6d3b" opacity=".3"/>
   <ellipse cx="${x + 40}" cy="${y + 15}" rx="110" ry="38" fill="#6b5426" opacity=".35"/>`;

const PICTURES = {
  aircon: {
    wall: '#e9e2d4',
    scene: `<rect x="230" y="110" width="740" height="230" rx="36" fill="#fbfbfa" stroke="#c4c8ca" stroke-width="5"/>
      <path d="M270 275h660M270 300h660" stroke="#aab0b3" stroke-width="9"/><circle cx="900" cy="165" r="9" fill="#43b581"/>`,
    fault: stain(800, 420) + drops(840, 360),
  },
  tap: {
    wall: '#d5e4e6',
    scene: `<path d="M0 220h1200M0 440h1200M300 0v640M600 0v640M900 0v640" stroke="#f4f9f9" stroke-width="8"/>
      <path d="M440 700V300a120 120 0 0 1 240 0v30" fill="none" stroke="#8e999f" stroke-width="52"/>
      <rect x="160" y="690" width="880" height="210" rx="40" fill="#b7c0c4"/>`,
    fault: drops(680, 340),
  },
  lamp: {
    wall: '#dcd8e4',
    scene: `<path d="M600 0v260" stroke="#3c4148" stroke-width="12"/><circle cx="600" cy="480" r="72" fill="#ffe9a3"/>
      <path d="M520 260h160l140 210H380z" fill="#2f6f73"/>`,
    fault: `<path d="M528 472a72 72 0 1 0 144 0z" fill="#75787d"/><rect width="1200" height="900" opacity=".35"/>`,
  },
  ceiling: {
    wall: '#f1efe9',
    scene: `<path d="M0 560l600-110 600 110v340H0z" fill="#cfd8cf"/><path d="M600 450v450" stroke="#b9c3b9" stroke-width="5"/>`,
    fault: stain(560, 300) + stain(700, 370),
  },
};

export type PictureName = keyof typeof PICTURES;

export function drawPicture(name: PictureName, isMended = false): Promise<Buffer> {
  const { wall, scene, fault } = PICTURES[name];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="900">
    <rect width="1200" height="900" fill="${wall}"/>${scene}${isMended ? '' : fault}</svg>`;
  return sharp(Buffer.from(svg)).jpeg().toBuffer();
}
