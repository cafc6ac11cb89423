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

const render = (shapes: string) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="900">${shapes}</svg>`,
    ),
  )
    .jpeg()
    .toBuffer();

export function drawPicture(name: PictureName, isMended = false): Promise<Buffer> {
  const { wall, scene, fault } = PICTURES[name];
  return render(`<rect width="1200" height="900" fill="${wall}"/>${scene}${isMended ? '' : fault}`);
}

const DECORS = [
  ['#ece4d8', '#3f7f86'],
  ['#dde7e3', '#c9784f'],
  ['#e6e2ee', '#55649a'],
  ['#f1e6df', '#6f8f63'],
  ['#dfe6ee', '#c79a3d'],
];

/** A bedroom. Its number picks the colours, and the side that the window is on. */
export function drawBedroom(number: number): Promise<Buffer> {
  const [wall, accent] = DECORS[number % DECORS.length] ?? [];
  const side = number % 2 ? 'translate(1200) scale(-1 1)' : '';

  return render(`<g transform="${side}">
    <rect width="1200" height="900" fill="${wall}"/><rect y="680" width="1200" height="220" fill="#c8a882"/>
    <rect x="790" y="160" width="290" height="340" fill="#c4e3f3" stroke="#fff" stroke-width="18"/>
    <path d="M935 160v340M790 330h290" stroke="#fff" stroke-width="10"/>
    <path d="M740 130h60v430h-60zM1070 130h60v430h-60z" fill="${accent}" opacity=".55"/>
    <rect x="350" y="200" width="200" height="140" fill="${accent}" stroke="#fff" stroke-width="20"/>
    <ellipse cx="470" cy="790" rx="430" ry="50" fill="#efe6d6"/>
    <rect x="210" y="410" width="480" height="260" rx="26" fill="#8b6b4d"/>
    <rect x="250" y="485" width="185" height="90" rx="28" fill="#fff"/><rect x="465" y="485" width="185" height="90" rx="28" fill="#fff"/>
    <path d="M210 560h480l45 200H165z" fill="#f7f5f0"/><path d="M195 620h510l34 160H161z" fill="${accent}"/>
    <rect x="50" y="590" width="115" height="120" rx="8" fill="#a5835f"/><path d="M107 530v60" stroke="#555" stroke-width="8"/>
    <path d="M82 470h50l22 66H60z" fill="#ffe9a3"/>
    <path d="M960 690c-90-50-80-130-60-160 40 40 55 90 60 160 0-90 30-140 75-170 10 70-10 130-75 170z" fill="#4f8a5b"/>
    <path d="M915 680h90l-14 100h-62z" fill="#f4f1ea"/></g>`);
}
