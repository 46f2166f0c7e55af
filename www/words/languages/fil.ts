// Filipino, model-translated.
import type { Cause, Hole, Side } from "#wasm";
import type { Who } from "../../play/seats.ts";
import type { Teaching, Words } from "../words.ts";

/** A number with its noun. Apat, anim and siyam end in consonants, and so take the linker "na". */
const count = (n: number, noun: string) => `${n} ${/[469]$/.test(`${n}`) ? "na " : ""}${noun}`;
const seeds = (n: number) => count(n, "sigay");
const sides = { S: "Timog", N: "Hilaga" };
const names = { you: "Ikaw", computer: "Computer", ...sides };
/** A side as the topic of its verb. */
const ang = (who: Who) => (who === "you" ? "ka" : `ang ${names[who]}`);
const holeName = (hole: Hole) => `Bahay ${hole.slice(1)} ng ${sides[hole[0] as Side]}`;

function why(cause: Cause): string {
  switch (cause.code) {
    case "too-long":
      return "lampas ang tala sa hangganang 1 MiB";
    case "unknown-version":
      return "hindi kilalang bersiyon; v=1 ang nababasa nito";
    case "unknown-key":
      return "hindi kilalang key; ang mga key ay v, rules, opening, last-seed, lap, round-end, starter, out, holes, seeds, rounds, burn, from";
    case "bad-value":
      return `hindi kilalang halaga; puwede ang: ${cause.expected}`;
    case "repeated-key":
      return "naulit ang key na ito";
    case "key-after-action":
      return "dapat mauna ang key sa unang tira";
    case "needs-round-limit":
      return "kailangan ng burn=no ang bilang ng round, gaya ng rounds=3";
    case "not-an-action":
      return "hindi ito key=halaga (walang espasyo) o tirang gaya ng S3, N7, S3x5, . o Sresign";
    case "hole-number":
      return "ang bilang ng bahay ay mula 1 hanggang 11 lamang";
    case "slip-order":
      return "ang bilang ng nalaglag na sigay ay mula 1 at dapat pataas";
    case "bad-position":
      return "ang posisyon ay TIMOG/ULO/HILAGA/ULO/TITIRA na walang espasyo: mga numero o x na pinaghihiwalay ng kuwit, saka S, N o SN";
    case "row-length":
      return `dapat may ${count(cause.holes, "bahay")} ang bawat hanay`;
    case "seed-count":
      return `${cause.found} ang kabuuan ng sigay, hindi ${cause.expected}`;
    case "match-over":
      return "tapos na ang laban";
    case "out-of-turn":
      return `hindi tira ng ${sides[cause.side]}`;
    case "no-such-hole":
      return `walang bahay ${cause.hole} sa sungkaang ito`;
    case "burnt":
      return `sunog ang bahay ${cause.hole}`;
    case "empty":
      return `walang laman ang bahay ${cause.hole}`;
    case "first-hole":
      return "dapat munang piliin ng dalawa ang bahay 1";
    case "cannot-wait":
      return "puwede lang maghintay kung pumipili ang isa at naghuhulog ang isa pa";
    case "cannot-slip":
      return `hindi malalaglag ang sigay ${cause.seed} ng ${sides[cause.side]}: dapat sunog ang kasunod na bahay at patay ang kalaban`;
    case "sowing-ended":
      return `tapos na ang tira ng ${sides[cause.side]} bago malaglag ang sigay ${cause.seed}`;
  }
}

export default {
  title: "Sungka",
  names,
  loading: "Inihahanda ang sungkaan…",

  board: {
    label: "Sungkaan",
    hole: holeName,
    store: (side) => `Ulo ng ${sides[side]}`,
    seeds,
    burnt: "sunog",
    captions: {
      home: "sa ulo!",
      relay: "tuloy",
      capture: "kain!",
      stop: "patay",
      slip: "kumpiskado",
      burn: "sunog",
    },
  },

  scores: {
    round: (round, limit) => (limit ? `Round ${round} sa ${limit}` : `Round ${round}`),
    title: "Iskor",
    roundColumn: "Round",
    ranOutColumn: "Naubusan",
    none: "Wala pang natatapos na round.",
    roundsWon: (south, north) => `Napanalunang round: ${south} laban sa ${north}.`,
  },

  prompt: {
    choose: (who) => (who === "you" ? "Tira mo na. Pumili ng bahay mo." : `${names[who]}, pumili ng bahay.`),
    again: (who) =>
      who === "you" ? "Pasok sa ulo! Pumili ulit." : `Pasok sa ulo! ${names[who]}, pumili ulit.`,
    together: "Sabay kayong magsisimula. Pumili ng umiilaw mong bahay.",
    togetherTwo: "Sabay kayong magsisimula. Pumili ng tig-isang bahay.",
    firstHole: "Pareho kayong magsisimula sa bahay 1. Damputin ito.",
    chosen: (who) => (who === "you" ? "Nakapili ka na." : `Nakapili na ${ang(who)}.`),
    hurry: (who) => `${names[who]}, pumili na: hindi naghihintay ang kalaban!`,
    thinking: (who) => `Nag-iisip ${ang(who)}…`,
    sowing: (who) => `Naghuhulog ${ang(who)}…`,
    bothSowing: "Sabay na naghuhulog ang dalawa…",
    byHand: (place) => `Maghulog ng isa: ${place}.`,
    counting: "Tapos ang round. Binibilang ang sigay…",
    refilling: "Pinupuno ulit ang mga bahay mula sa ulo…",
    paused: "Nakahinto. Humakbang, o ituloy.",
  },

  refused: {
    empty: "Walang laman iyan. Pumili ng may sigay.",
    burnt: "Sunog ang bahay na iyan sa round na ito.",
    "first-hole": "Bahay 1 dapat ang unang piliin.",
    "not-yours": "Sa kalaban iyan. Pumili ng umiilaw na bahay.",
    "out-of-turn": "Hindi pa tira ng panig na iyan.",
    misplaced: "Hindi riyan. Ihulog sa may marka.",
  },

  hint: {
    thinking: "Naghahanap ng magandang tira…",
    try: (hole) => `Subukan ang bahay ${hole}.`,
    only: "Iyan lang ang mapipili.",
    opening: "Walang mas magandang simula.",
    wins: "Panalo kung tama ang laro.",
    draws: "Siguradong tabla man lang.",
    home: "Pasok sa ulo, kaya pipili ka ulit.",
    capture: (n) => `Kakain ito ng ${seeds(n)}.`,
    gains: (n) => `${seeds(n)} ang papasok sa ulo.`,
    "best-guess": "Mukhang ito ang pinakamainam.",
  },

  round: {
    won: (round, who, most, least) => `Panalo ${ang(who)} sa round ${round}, ${most} laban sa ${least}.`,
    drawn: (round, total) => `Tabla ang round ${round}, tig-${total}.`,
    ranOut: (who) => `Naubusan ${ang(who)} ng sigay.`,
    bothRanOut: "Naubusan ang dalawang hanay.",
    burnt: (who, holes) => `Nasunugan ${ang(who)} ng ${count(holes, "bahay")} sa round na ito.`,
    refilled: "Napuno ulit ang lahat ng bahay.",
  },

  result: {
    won: (who) => `Panalo ${ang(who)} sa laban!`,
    drawn: "Tabla ang laban.",
    resigned: (who) => `Sumuko ${ang(who)}.`,
    again: "Maglaro ulit",
  },

  speech: {
    lifts: (who, hole, n) => `Dumampot ${ang(who)} ng ${seeds(n)} sa bahay ${hole}`,
    sowsOn: (who) => `Nagpatuloy ${ang(who)}`,
    relays: (n) => `${count(n, "beses")} nagtuloy`,
    slips: (n) => `${seeds(n)} ang nakumpiska`,
    home: "natapos sa ulo",
    stops: (place) => `namatay sa ${place}`,
    captures: (n) => `kumain ng ${seeds(n)}`,
    holds: (n) => `${seeds(n)} pa ang hawak`,
    row: (side, counts) => `Hanay ng ${sides[side]} mula bahay 1: ${counts}.`,
    stores: (south, north) => `Mga ulo: ${south}, ${north}.`,
    noMove: "Wala pang tumitira.",
    undone: "Binawi ang tira.",
    redone: "Inulit ang tira.",
  },

  controls: {
    label: "Mga kontrol ng laro",
    new: "Bagong laro",
    undo: "Bawiin",
    redo: "Ulitin",
    hint: "Payo",
    pause: "Ihinto",
    resume: "Ituloy",
    step: "Hakbang",
    skip: "Laktawan",
    sound: "Tunog",
    language: "Wika",
    menu: "Menu",
    learn: "Matutong maglaro",
    close: "Isara",
    cancel: "Kanselahin",
    retry: "Subukan ulit",
  },

  menu: {
    lesson: "Mga aralin",
    puzzle: "Mga palaisipan",
    review: "Suriin ang laro",
    story: "Ang kuwento",
  },

  newGame: {
    opponent: "Kalaban",
    two: "Dalawang manlalaro",
    levels: { 1: "1 Banayad", 2: "2 Madali", 3: "3 Katamtaman", 4: "4 Malakas", 5: "5 Bihasa" },
    rules: "Tuntunin",
    presets: {
      congkak: "Karaniwang larong Malay. Sabay ang simula; kasama sa kain ang huling sigay.",
      jongkak: "Ayon sa tala noong 1907. Simula sa bahay 1; naiiwan ang huling sigay.",
      malaysia: "Pampaligsahan: dumaan muna sa sariling ulo bago makakain.",
      sungka: "Mula sa Pilipinas. Tuloy ang round hanggang maubos ang dalawang hanay.",
      congklak: "Mula sa Indonesia. Salitan mula simula; dumaan sa ulo bago kumain.",
      dakon: "Mula sa Java. Salitan at pabaligtad ang ikot hanggang maubos ang dalawang hanay.",
    },
    length: "Haba",
    lengths: {
      one: "Isang round",
      three: "Tatlong round",
      best: "Dalawa sa tatlo, walang sunog",
      last: "Tradisyonal: hanggang sa huling bahay",
    },
    long: "Maaaring napakatagal nito: daan-daang round kung magkasinggaling.",
    custom: "Laki ng sungkaan at sariling tuntunin",
    holes: "Bahay bawat hanay",
    seeds: "Sigay bawat bahay",
    start: "Simulan",
  },

  rules: {
    title: "Paano maglaro",
    names: {
      opening: "Ang simula",
      lastSeed: "Pagkatapos kumain",
      lap: "Pagkain",
      roundEnd: "Katapusan ng round",
      starter: "Mga susunod na round",
      out: "Pagkatalo sa laban",
    },
    opening: {
      together: "Sabay magsisimula ang dalawa.",
      "first-hole": "Sabay magsisimula, mula sa bahay 1.",
      alternate: "Mauuna ang Timog, saka magsasalitan.",
    },
    lastSeed: {
      banked: "Mapupunta rin sa ulo mo ang huling sigay.",
      "with-prey": "Kasama ang huling sigay kung may nakain ka.",
      stays: "Maiiwan ang huling sigay kung saan nahulog.",
    },
    lap: { no: "Puwede kang kumain kahit kailan.", yes: "Dapat ka munang dumaan sa sarili mong ulo." },
    roundEnd: {
      either: "Tapos ang round kapag ubos ang isang hanay.",
      both: "Tapos ang round kapag ubos ang dalawang hanay.",
    },
    starter: { fewer: "Mauuna ang mas kaunti ang sigay.", more: "Mauuna ang mas marami ang sigay." },
    out: { holes: "Talo ka kapag wala ka nang mapunong bahay.", seeds: "Talo ka kapag wala ka nang sigay." },
    aim: (holes, n) =>
      `Bawat panig ay may ulo at hanay ng ${count(holes, "bahay")}, na may ${seeds(n)} bawat isa. Mag-ipon ng mas maraming sigay kaysa sa kalaban.`,
    sow: "Damputin ang lahat ng sigay sa isa mong bahay. Ihulog nang isa-isa sa mga bahay at sa sarili mong ulo, hindi sa ulo ng kalaban. Tingnan kung saan nahulog ang huli:",
    home: "Sa ulo mo: pumili ulit.",
    relay: "Sa bahay na may laman: damputin lahat at magpatuloy.",
    stop: "Sa bahay na walang laman: patay ka hanggang mamatay ang kalaban.",
    capture: "Kung sa iyo ang bahay na iyon, makakain mo rin ang mga sigay sa katapat.",
    total: "Sa iyo ang mga sigay na natira sa hanay mo.",
    burn: "Pupunuin ng bawat panig ang hanay mula sa sariling sigay. Sunog sa round na iyon ang mga bahay na hindi mapuno, at lalaktawan.",
    noBurn: (rounds) =>
      `Puno ang sungkaan sa simula ng bawat round. Panalo ang mas maraming maipanalo sa ${count(rounds, "round")}.`,
    limit: (rounds) => `Pagkatapos ng ${count(rounds, "round")}, panalo ang mas marami ang sigay.`,
  },

  settings: {
    title: "Mga setting",
    speed: "Bilis",
    speeds: { 0.5: "Mabagal", 1: "Karaniwan", 2: "Mabilis", 4: "Napakabilis", instant: "Agad-agad" },
    counters: "Pamato",
    kinds: { marbles: "Holen", tamarind: "Buto ng sampalok", saga: "Buto ng saga", cowries: "Sigay" },
    counts: "Ipakita ang bilang",
    preview: "Ipakita kung saan mauubos ang dakot",
    sowing: "Ako ang maghuhulog, isa-isa",
    pace: "Unahan: walang hintayan sa simula (dalawang manlalaro)",
    layout: "Magkaharap: baligtarin ang teksto ng Hilaga",
    keys: "Mga key na titik at numero",
    translated: "Salin ng modelong AI ang mga wika maliban sa Ingles.",
  },

  keys: {
    title: "Mga key",
    arrows: "Lumipat sa sungkaan; Enter para dumampot",
    south: "Mga bahay ng Timog, o ang sa iyo laban sa computer",
    north: "Mga bahay ng Hilaga",
    rows: "Basahin ang hanay ng Timog o Hilaga",
    stores: "Basahin ang mga ulo",
    last: "Basahin ang huling tira",
  },

  share: {
    title: "Magbahagi o magbukas",
    record: "Tala ng larong ito",
    copyLink: "Kopyahin ang link",
    copyRecord: "Kopyahin ang tala",
    copied: "Nakopya na.",
    notCopied: "Hindi pumayag ang browser na kumopya. Nakapili na ang teksto: ikaw na ang kumopya.",
    paste: "Mag-paste ng tala o link",
    load: "Buksan",
    nothing: "Walang mabubuksan. Mag-paste muna ng tala.",
  },

  resign: {
    title: "Sumuko",
    question: "Kapag sumuko, panalo ang kalaban.",
    confirm: (who) => (who === "you" ? "Oo, susuko ako" : `Susuko ${ang(who)}`),
  },

  errors: {
    record: ({ token, place, cause }) =>
      `Hindi iyan malalaro: ${place ? `token ${place}, "${token}": ` : ""}${why(cause)}.`,
    value: (name, value, allowed) => `Hindi maintindihan ang ${name}="${value}". Puwede ang: ${allowed}.`,
    wasm: "Hindi masimulan ang laro dahil hindi na-load ang WebAssembly file nito.",
    blocked: "Hindi masimulan ang laro dahil bawal ang WebAssembly sa pahina o browser na ito.",
    part: "Hindi na-load ang bahaging iyon. Tingnan ang koneksiyon at subukan ulit.",
    computer: "Hindi nakapili ang computer.",
  },

  app: {
    saves: "Mga naka-save na laro",
    aboutSaves: "Dito itinatabi ang mga naunang laro.",
    choices: (n) => count(n, "tira"),
    open: "Buksan",
    remove: "Burahin",
    linked: "Galing sa link ang larong ito. Nakatabi ang sa iyo.",
    back: "Balik sa laro ko",
    unreadable: "May naka-save na hindi mabasa. Nakatabi ito sa Mga naka-save na laro.",
    aside: "Hindi mabasa",
    notSaved: "Hindi sine-save ng browser na ito ang laro. Kopyahin ang link mula sa menu para maitabi ito.",
    update: "May bagong bersiyon. Nakatabi ang laro mo.",
    reload: "I-update",
  },

  kiosk: {
    touch: "Pindutin para maglaro",
    alone: "Labanan ang computer",
    still: "Nandiyan ka pa ba?",
    reset: (seconds) => `Pindutin ang screen, o uulit ang laro sa loob ng ${count(seconds, "segundo")}.`,
  },

  embed: {
    title: "Ilagay ang Congkak sa pahina mo",
    intro: "Pumili ng mga opsiyon, subukan ang preview, at i-paste ang code sa pahina mo.",
    show: "Ano ang ipapakita",
    game: "Isang laro",
    seat: (side) => `Maglalaro sa ${sides[side]}`,
    human: "Tao",
    rounds: "Mga round (0 kung walang hangganan)",
    record: "Tala o posisyong pagsisimulan",
    replay: "Replay lamang",
    controls: "Mga kontrol na ipapakita",
    automatic: "Ayon sa pahina",
    preview: "Preview",
    script: "Dalawang linya",
    header: "Sa ibang site, kailangan ng dalawang linya na ipadala ng server na ito ang",
    frame: "O isang iframe",
    copy: "Kopyahin",
    sample: "Tingnan ang halimbawang artikulo ng museo",
  },
} satisfies Words;

export const teaching = {
  coach: {
    next: "Susunod",
    play: "Maglaro",
    restart: "Mula sa simula",
    done: "tapos na",
    marked: (places) => `May bilog: ${places}.`,
    progress: (done, all) => `${done} sa ${all} ang tapos na.`,
    link: "Link papunta rito",
    home: "Natapos iyon sa ulo mo.",
    stopped: (own) => `Namatay iyon sa bahay ${own ? "mo" : "ng Hilaga"}.`,
    captured: (n) => `Kumain iyon ng ${seeds(n)}.`,
  },

  lessons: {
    titles: {
      sowing: "Paghuhulog",
      store: "Ang ulo",
      relay: "Pagtutuloy",
      stop: "Patay",
      capture: "Pagkain",
      together: "Sabay na simula",
      rounds: "Mga round",
    },
    sow: {
      ask: "Sa iyo ang isang hanay; sa Hilaga ang kabila. Piliin ang bahay na may bilog: isa-isang ihuhulog ang sigay, paikot gaya ng orasan.",
      right: "May isang nahulog sa malaking butas, ang ulo mo. Panalo ang makaipon ng mas maraming sigay.",
    },
    home: {
      ask: "Kapag sa ulo mo nahulog ang huling sigay, pipili ka ulit. Aling bahay ang may saktong sigay para umabot doon?",
      right: "Pasok sa ulo! Pagkatapos niyan, pipili ka ulit.",
      tip: "Bumilang ng isa sa bawat bahay na madaraanan, at isa para sa ulo.",
    },
    twice: {
      ask: "Ngayon, pumasok sa ulo nang dalawang sunod. Mahalaga kung alin ang mauuna.",
      right: "Dalawang beses! Kapag inuna ang mas malapit, hindi nagagalaw ang isa pa.",
      tip: "Unahin ang bahay na pinakamalapit sa ulo, bago ito madagdagan.",
    },
    relay: {
      ask: "Kapag sa bahay na may laman nahulog ang huli, damputin lahat at magpatuloy. Piliin ang bahay na may bilog.",
      right:
        "Tatlong dakot sa isang pili! Nilaktawan mo ang ulo ng Hilaga: hindi ka kailanman naghuhulog doon.",
      tip: "Para makapagtuloy, dapat mahulog ang huli sa bahay na may laman.",
    },
    relayHome: {
      ask: "Walang dakot na sakto sa ulo ngayon, pero aabot kung magtutuloy. Saang bahay magsisimula?",
      right: "Tama: dinagdagan ng unang dakot ang ikalawa, at iyon ang pumasok sa ulo.",
      tip: "Hanapin ang bahay na kulang ng isa, at doon ihulog ang huli.",
    },
    stop: {
      ask: "Kapag sa bahay na walang laman nahulog ang huli, hihinto ka: patay. Pumili ng alinman sa bahay mo.",
      right: "Patay ka, kaya tumira ang Hilaga hanggang mamatay rin. Saka babalik sa iyo ang tira.",
    },
    capture: {
      ask: "Kapag namatay ka sa sarili mong hanay, makakain mo ang mga sigay sa katapat. Kainin ang mga may bilog.",
      right: "Kain! Mapupunta sa ulo mo ang mga iyon at ang huli mong sigay, at tapos ang tira mo.",
      tip: "Dapat mahulog ang huli sa bakante mong bahay, katapat ng puno.",
    },
    bigger: {
      ask: "Dalawa ang paraan para makakain dito. Hanapin ang mas marami.",
      right: "Siyam na sigay! Ingat: kaya rin iyang gawin ng Hilaga sa mga puno mong bahay.",
      tip: "Hanapin ang pinakapunong bahay ng Hilaga, at bumilang pabalik mula sa katapat.",
    },
    together: {
      ask: "Sa simula ng laro, sabay na naghuhulog ang dalawa. Pumili ng bahay; hindi ito makikita ng Hilaga.",
      right: "Nauna kang namatay at hinintay mo ang Hilaga. Salitan na mula rito, at ikaw ang mauuna.",
    },
    end: {
      ask: "Tapos ang round kapag ubos ang isang hanay. Itira ang huli mong sigay, at panooring punuin ulit ang mga bahay, tigpito.",
      right:
        "Panalo ka sa round, 58 laban sa 40. Limang bahay lang ang napuno ng Hilaga, kaya sunog ang dalawa.",
    },
    burnt: {
      ask: "Hindi kasali sa round ang mga sunog na bahay. Pumili ng bahay, at panooring laktawan ang mga iyon.",
      right: "Iyan na ang buong laro! Kung mas marami ang sigay mo matapos ang huling round, panalo ka.",
    },
  },

  puzzles: {
    title: (n) => `Palaisipan ${n}`,
    daily: "Palaisipan ngayong araw",
    grades: { 1: "Pagbilang", 2: "Madali", 3: "Katamtaman", 4: "Mahirap", 5: "Bihasa" },
    home: "Pumasok sa ulo sa isang pili.",
    capture: (n) => `Kainin ang pinakamarami sa isang pili: ${seeds(n)}.`,
    take: (n) => `Magpasok ng ${seeds(n)} sa ulo sa tirang ito. Kapag sa ulo natapos, pipili ka ulit.`,
    win: "Iisang bahay lang ang siguradong panalo sa round na ito. Alin?",
    soFar: (got, n) => `${got} na sa ${seeds(n)}.`,
    solved: "Nalutas!",
    took: (n) => `${seeds(n)} ang naipasok mo sa ulo.`,
    short: (got, n) => `Natapos ang tira mo nang ${got} lang sa ${seeds(n)}.`,
    wins: "Ituloy nang tama, at hindi ka mapipigilang manalo ng Hilaga.",
    loses: "Matapos ang piling iyon, mapipigilan ka ng Hilaga na manalo.",
  },

  review: {
    first: "Sa simula",
    back: "Umatras",
    play: "Panoorin",
    forward: "Sumulong",
    last: "Sa dulo",
    position: "Puwesto sa round",
    moves: "Mga tira",
    more: "Iba pa",
    start: (round) => `Simula ng round ${round}.`,
    choice: (who, hole) => `${names[who]}, bahay\u00a0${hole}`,
    empty: "Wala pang tumitira. Sa Iba pa, puwede kang mag-ayos ng posisyon o magbukas ng file.",
    watching: "Para sumubok ng ibang bahay, piliin ang Iba pa, saka Maglaro mula rito.",
    judging: "Kinukuwenta kung sino ang lamang…",
    proved: (who) => `Napatunayan: panalo ${ang(who)} kung tama ang laro.`,
    provedDraw: "Napatunayan: tabla kung tama ang laro.",
    guess: (who, n) => `Tantiya: lamang ${ang(who)} nang mga ${n}.`,
    guessDraw: "Tantiya: patas.",
    threw: (lost, hole) =>
      `Nasayang ang tiyak na ${lost === "win" ? "panalo" : "tabla"}; bahay ${hole} sana.`,
    mayHaveThrown: (hole) => `Malamang mali; mukhang mas mainam ang bahay ${hole}.`,
    better: "Mas mainam",
    lineStarts: (move) => `Sa halip: ${move}. Sumulong para makita.`,
    inLine: "Mas mainam:",
    leaveLine: "Balik sa laro",
    turning: "Kung saan bumaligtad",
    noTurning: "Walang nakitang tira na sumayang sa round na ito.",
    mistake: "sumayang sa round",
    doubt: "malamang mali",
    legend: {
      lines: "Mga linya: laman ng ulo. Putol-putol ang sa Hilaga.",
      bars: "Mga bar: sino ang lamang. Pataas ang Timog, pababa ang Hilaga.",
      proved: "napatunayan",
      guess: "tantiya",
    },
    playOn: "Maglaro mula rito",
    save: "I-save bilang file",
    open: "Magbukas ng file",
    emptyFile: "Walang laman ang file na iyan.",
    unreadable: "Hindi mabasa ang file na iyan.",
  },

  setUp: {
    title: "Mag-ayos ng posisyon",
    rest: (all) => `Sa ulo ng Hilaga ang matitira sa ${seeds(all)}.`,
    tooMany: (n) => `Sobra nang ${seeds(n)}.`,
    chooser: "Sino ang titira",
    both: "Pareho",
    show: "Ayusin",
  },

  story: {
    title: "Bangkang puno ng sigay",
    junk: {
      picture: "Isang naglalayag na junk, na may hanay ng butas sa katawan",
      text: "Munting barko ang sungkaan: pitong bahay sa bawat gilid, at isang ulo sa bawat dulo. May mga inukit na hugis dragon o ibon. Sa mga Malay, buto ng sampalok ang dating karga nito; ngayon ay madalas holen.",
    },
    name: {
      title: "Ang pangalan",
      text: "Walang nakatitiyak. Sinabi ni Haji Othman, isang guro sa Province Wellesley, kay M. Hellier na ang pangalang Malay na congkak ay mula sa *jong*, isang uri ng barko. Ayon sa ibang tradisyon, mula ito sa *congak*, pagkukuwenta sa isip, na siyang ginagawa ng mahusay na manlalaro.",
    },
    court: {
      title: "Laro ng kababaihan sa palasyo",
      picture: "Dalawang babaeng nakaupo sa banig at naglalaro ng sungka",
      text: "Ayon kay Haji Othman, laro ito ng kababaihan, na unang nilaro sa mga palasyo ng mga rahang Malay. Ipinadala ni Hellier ang sungkaan sa Raffles Museum sa Singapore, at inilathala ang mga tuntunin noong 1907.",
    },
    words: {
      title: "Ang mga salitang Malay",
      text: "Sa tala ni Hellier, ang sungkaan ay munting daigdig ng mga nayon, tahanan at balon.",
      meanings: {
        kampung: "Ang nayon: ang hanay ng mga bahay mo.",
        "naik rumah": "Pag-akyat sa tahanan: sa ulo mo nahulog ang huling sigay.",
        mati: "Patay: sa bahay na walang laman nahulog ang huli, kaya maghihintay ka.",
        "mati béla": "Pagkain habang namamatay. Isinalin ito ni Hellier, nang may alinlangan, na sakripisyo.",
        tembak: "Pagbaril: ang tawag ngayon sa pagkain.",
        "kalah sa-papan": "Talo sa isang round: naubos ang hanay mo.",
        "telaga buruk": "Sirang balon: bahay na sunog dahil hindi mo mapuno.",
        "mati kena abu": "Lubos na talo: wala ka nang sigay.",
      },
    },
    sisters: {
      title: "Mga kapatid na laro",
      text: "Congkak ito sa Malaysia, congklak sa Indonesia at dakon sa Java. Kabilang silang lahat, pati ang sungka, sa pamilyang mancala, na nilalaro sa buong Aprika at Asya.",
      route:
        "Hindi pa tiyak kung paano ito nakarating sa Timog-silangang Asya; ayon sa tradisyon, dala ito ng mga mangangalakal na dumaan sa Malacca. Madalas sabihing mula ito sa sinaunang Ehipto, ngunit pinagtatalunan iyon ng mga historyador.",
    },
    source: "Sanggunian:",
  },
} satisfies Teaching;
