// Malay, model-translated.
import type { Cause, Hole, Side } from "#wasm";
import type { Words } from "../words.ts";

const seeds = (n: number) => `${n} buah`;
const sides = { S: "Selatan", N: "Utara" };
const names = { you: "Anda", computer: "Komputer", ...sides };
const holeName = (hole: Hole) => `Lubang ${hole.slice(1)} ${sides[hole[0] as Side]}`;

function why(cause: Cause): string {
  switch (cause.code) {
    case "too-long":
      return "rekod melebihi had 1 MiB";
    case "unknown-version":
      return "versi tidak dikenali; keluaran ini membaca v=1";
    case "unknown-key":
      return "kunci tidak dikenali; kunci yang sah ialah v, rules, opening, last-seed, lap, round-end, starter, out, holes, seeds, rounds, burn, from";
    case "bad-value":
      return `nilai tidak dikenali; yang dibenarkan: ${cause.expected}`;
    case "repeated-key":
      return "kunci ini berulang";
    case "key-after-action":
      return "kunci mesti ditulis sebelum langkah pertama";
    case "needs-round-limit":
      return "burn=no memerlukan had pusingan, seperti rounds=3";
    case "not-an-action":
      return "bukan kunci=nilai (tanpa ruang) dan bukan langkah seperti S3, N7, S3x5, . atau Sresign";
    case "hole-number":
      return "lubang bernombor dari 1 hingga paling tinggi 11";
    case "slip-order":
      return "nombor buah yang tercicir bermula dari 1 dan mesti menaik";
    case "bad-position":
      return "kedudukan ditulis SELATAN/RUMAH/UTARA/RUMAH/GILIRAN tanpa ruang: barisan nombor atau x berpisah koma, kemudian S, N atau SN";
    case "row-length":
      return `setiap kampung mesti ada ${cause.holes} lubang`;
    case "seed-count":
      return `jumlah buah ialah ${cause.found}, bukan ${cause.expected}`;
    case "match-over":
      return "perlawanan sudah tamat";
    case "out-of-turn":
      return `bukan giliran ${sides[cause.side]}`;
    case "no-such-hole":
      return `tiada lubang ${cause.hole} pada papan ini`;
    case "burnt":
      return `lubang ${cause.hole} terbakar`;
    case "empty":
      return `lubang ${cause.hole} kosong`;
    case "first-hole":
      return "kedua-dua pihak mesti memilih lubang 1 dahulu";
    case "cannot-wait":
      return "menunggu hanya boleh apabila satu pihak memilih dan satu lagi berjalan";
    case "cannot-slip":
      return `buah ke-${cause.seed} ${sides[cause.side]} tidak boleh tercicir: lubang seterusnya mesti terbakar dan lawan sudah mati`;
    case "sowing-ended":
      return `jalan ${sides[cause.side]} tamat sebelum buah ke-${cause.seed} boleh tercicir`;
  }
}

export default {
  title: "Congkak",
  names,
  loading: "Menyediakan papan…",

  board: {
    label: "Papan congkak",
    hole: holeName,
    store: (side) => `Rumah ${sides[side]}`,
    seeds,
    burnt: "terbakar",
    captions: {
      home: "naik rumah!",
      relay: "sambung",
      capture: "tembak!",
      stop: "mati",
      slip: "dirampas",
      burn: "telaga buruk",
    },
  },

  scores: {
    round: (round, limit) => (limit ? `Pusingan ${round}/${limit}` : `Pusingan ${round}`),
    title: "Markah",
    roundColumn: "Pusingan",
    ranOutColumn: "Habis buah",
    none: "Belum ada pusingan yang tamat.",
    roundsWon: (south, north) => `Pusingan dimenangi: ${south} lawan ${north}.`,
  },

  prompt: {
    choose: (who) => (who === "you" ? "Giliran anda. Pilih satu lubang." : `${names[who]}, pilih lubang.`),
    again: (who) => (who === "you" ? "Naik rumah! Pilih lagi." : `Naik rumah! ${names[who]}, pilih lagi.`),
    together: "Kedua-dua pihak mula serentak. Pilih lubang anda yang bercahaya.",
    togetherTwo: "Mula serentak. Setiap pemain, pilih satu lubang.",
    firstHole: "Kedua-dua pihak mula dari lubang 1. Ambil buahnya.",
    chosen: (who) => `${names[who]} sudah memilih.`,
    hurry: (who) => `${names[who]}, cepat pilih: lawan tidak menunggu!`,
    thinking: (who) => `${names[who]} sedang berfikir…`,
    sowing: (who) => `${names[who]} sedang berjalan…`,
    bothSowing: "Kedua-dua pihak sedang berjalan…",
    byHand: (place) => `Jatuhkan sebiji: ${place}.`,
    counting: "Pusingan tamat. Mengira buah…",
    refilling: "Setiap pihak mengisi semula kampungnya…",
    paused: "Dijeda. Maju selangkah, atau sambung.",
  },

  refused: {
    empty: "Lubang itu kosong. Pilih yang berisi.",
    burnt: "Lubang itu terbakar untuk pusingan ini.",
    "first-hole": "Pilihan pertama mesti lubang 1.",
    "not-yours": "Itu kampung lawan. Pilih lubang yang bercahaya.",
    "out-of-turn": "Bukan giliran pihak itu sekarang.",
    misplaced: "Bukan di situ. Jatuhkan di tempat yang bertanda.",
  },

  hint: {
    thinking: "Mencari lubang yang baik…",
    try: (hole) => `Cuba lubang ${hole}.`,
    only: "Itu sahaja pilihannya.",
    opening: "Tiada permulaan yang lebih baik.",
    wins: "Menang jika dimain dengan tepat.",
    draws: "Sekurang-kurangnya pasti seri.",
    home: "Naik rumah, jadi anda pilih lagi.",
    capture: (n) => `Ia menembak ${seeds(n)}.`,
    gains: (n) => `${seeds(n)} masuk ke rumah anda.`,
    "best-guess": "Nampaknya paling baik buat masa ini.",
  },

  round: {
    won: (round, who, most, least) => `${names[who]} menang pusingan ${round}, ${most} lawan ${least}.`,
    drawn: (round, total) => `Pusingan ${round} seri, ${total} sama.`,
    ranOut: (who) => `${names[who]} kehabisan buah (kalah sa-papan).`,
    bothRanOut: "Kedua-dua kampung kehabisan buah.",
    burnt: (who, holes) => `${names[who]} tidak dapat mengisi ${holes} lubang: terbakar untuk pusingan ini.`,
    refilled: "Semua lubang diisi semula.",
  },

  result: {
    won: (who) => `${names[who]} menang!`,
    drawn: "Perlawanan seri.",
    resigned: (who) => `${names[who]} mengaku kalah.`,
    again: "Main lagi",
  },

  speech: {
    lifts: (who, hole, n) => `${names[who]} mengambil ${seeds(n)} dari lubang ${hole}`,
    sowsOn: (who) => `${names[who]} terus berjalan`,
    relays: (n) => `bersambung ${n} kali`,
    slips: (n) => `${seeds(n)} dirampas`,
    home: "naik rumah",
    stops: (place) => `mati di ${place}`,
    captures: (n) => `menembak ${seeds(n)}`,
    holds: (n) => `${seeds(n)} masih di tangan`,
    row: (side, counts) => `Kampung ${sides[side]} dari lubang 1: ${counts}.`,
    stores: (south, north) => `Rumah: ${south}, ${north}.`,
    noMove: "Belum ada langkah dimainkan.",
    undone: "Langkah dibatalkan.",
    redone: "Langkah dimainkan semula.",
  },

  controls: {
    label: "Kawalan permainan",
    new: "Main baharu",
    undo: "Undur",
    redo: "Buat semula",
    hint: "Petunjuk",
    pause: "Jeda",
    resume: "Sambung",
    step: "Selangkah",
    skip: "Langkau",
    sound: "Bunyi",
    language: "Bahasa",
    menu: "Menu",
    learn: "Belajar main",
    close: "Tutup",
    cancel: "Batal",
    retry: "Cuba lagi",
  },

  menu: {
    lesson: "Pelajaran",
    puzzle: "Teka-teki",
    review: "Ulas permainan",
    story: "Kisah congkak",
  },

  newGame: {
    opponent: "Lawan",
    two: "Dua pemain",
    levels: { 1: "1 Santai", 2: "2 Mudah", 3: "3 Sederhana", 4: "4 Kuat", 5: "5 Jaguh" },
    rules: "Peraturan",
    presets: {
      congkak: "Cara Melayu yang lazim. Mula serentak; buah penembak turut masuk ke rumah.",
      jongkak: "Seperti dicatat pada 1907. Mula dari lubang 1; buah penembak tinggal.",
      malaysia: "Gaya pertandingan: mesti melalui rumah sendiri sebelum boleh menembak.",
      sungka: "Dari Filipina. Pusingan berterusan hingga kedua-dua kampung kosong.",
      congklak: "Dari Indonesia. Bergilir dari mula; lalui rumah sebelum menembak.",
      dakon: "Dari Jawa. Bergilir pada papan berlawanan arah hingga kedua-dua kampung kosong.",
    },
    length: "Tempoh",
    lengths: {
      one: "Satu pusingan",
      three: "Tiga pusingan",
      best: "Terbaik daripada tiga, tanpa bakar",
      last: "Tradisional: hingga lubang terakhir",
    },
    long: "Ini boleh jadi sangat lama: ratusan pusingan jika sama kuat.",
    custom: "Saiz papan dan peraturan sendiri",
    holes: "Lubang sekampung",
    seeds: "Buah selubang",
    start: "Mula",
  },

  rules: {
    title: "Cara bermain",
    names: {
      opening: "Permulaan",
      lastSeed: "Selepas menembak",
      lap: "Menembak",
      roundEnd: "Akhir pusingan",
      starter: "Pusingan seterusnya",
      out: "Kalah perlawanan",
    },
    opening: {
      together: "Kedua-dua pihak mula serentak.",
      "first-hole": "Mula serentak, dari lubang 1.",
      alternate: "Selatan mula, kemudian bergilir.",
    },
    lastSeed: {
      banked: "Buah terakhir anda turut masuk ke rumah.",
      "with-prey": "Buah terakhir turut masuk jika tembakan berhasil.",
      stays: "Buah terakhir anda tinggal di tempatnya.",
    },
    lap: { no: "Anda boleh menembak bila-bila masa.", yes: "Anda mesti melalui rumah sendiri dahulu." },
    roundEnd: {
      either: "Pusingan tamat apabila satu kampung kosong.",
      both: "Pusingan tamat apabila kedua-dua kampung kosong.",
    },
    starter: { fewer: "Pihak yang kurang buah mula dahulu.", more: "Pihak yang lebih buah mula dahulu." },
    out: {
      holes: "Anda kalah apabila satu lubang pun tidak dapat diisi.",
      seeds: "Anda kalah apabila tiada buah lagi.",
    },
    aim: (holes, n) =>
      `Setiap pihak ada sebuah rumah dan sebuah kampung dengan ${holes} lubang, setiap satu berisi ${seeds(n)}. Kumpul lebih banyak buah daripada lawan.`,
    sow: "Ambil semua buah dari satu lubang anda. Jatuhkan sebiji demi sebiji di sepanjang kampung dan di rumah sendiri, bukan di rumah lawan. Kemudian lihat di mana buah terakhir jatuh:",
    home: "Di rumah anda: pilih lagi (naik rumah).",
    relay: "Di lubang berisi: ambil semuanya dan terus berjalan.",
    stop: "Di lubang kosong: anda mati, dan menunggu hingga lawan mati.",
    capture: "Jika lubang itu milik anda, anda juga menembak buah di lubang yang bertentangan.",
    total: "Buah yang tinggal di kampung anda dikira untuk anda.",
    burn: "Setiap pihak mengisi semula kampung dengan buahnya sendiri. Lubang yang tidak terisi terbakar untuk pusingan itu, dan dilangkau.",
    noBurn: (rounds) =>
      `Setiap pusingan bermula dengan papan penuh. Yang menang lebih banyak daripada ${rounds} pusingan memenangi perlawanan.`,
    limit: (rounds) => `Selepas ${rounds} pusingan, pihak yang lebih banyak buah menang.`,
  },

  settings: {
    title: "Tetapan",
    speed: "Kelajuan",
    speeds: { 0.5: "Perlahan", 1: "Biasa", 2: "Laju", 4: "Sangat laju", instant: "Serta-merta" },
    counters: "Buah",
    kinds: { marbles: "Guli kaca", tamarind: "Biji asam jawa", saga: "Biji saga", cowries: "Kulit siput" },
    counts: "Tunjukkan bilangan buah",
    preview: "Tunjukkan di mana genggaman akan habis",
    sowing: "Jatuhkan sendiri, sebiji demi sebiji",
    pace: "Lumba: pada permulaan, tiada yang menunggu (dua pemain)",
    layout: "Bersemuka: pusingkan teks Utara",
    keys: "Kekunci huruf dan nombor",
    translated: "Bahasa selain Inggeris diterjemah oleh model AI.",
  },

  keys: {
    title: "Kekunci",
    arrows: "Bergerak di papan; Enter mengambil buah",
    south: "Lubang Selatan, atau lubang anda apabila melawan komputer",
    north: "Lubang Utara",
    rows: "Baca kampung Selatan atau Utara",
    stores: "Baca isi rumah",
    last: "Baca langkah terakhir",
  },

  share: {
    title: "Kongsi atau muatkan",
    record: "Rekod permainan ini",
    copyLink: "Salin pautan",
    copyRecord: "Salin rekod",
    copied: "Disalin.",
    notCopied: "Pelayar tidak membenarkan penyalinan. Teks sudah dipilih: salinlah sendiri.",
    paste: "Tampal rekod atau pautan",
    load: "Muatkan",
    nothing: "Tiada apa-apa untuk dimuatkan. Tampal rekod dahulu.",
  },

  resign: {
    title: "Mengaku kalah",
    question: "Jika mengaku kalah, lawan memenangi perlawanan.",
    confirm: (who) => (who === "you" ? "Ya, mengaku kalah" : `${names[who]} mengaku kalah`),
  },

  errors: {
    record: ({ token, place, cause }) =>
      `Itu tidak dapat dimainkan: ${place ? `token ${place}, "${token}": ` : ""}${why(cause)}.`,
    value: (name, value, allowed) => `${name}="${value}" tidak difahami. Yang dibenarkan: ${allowed}.`,
    wasm: "Congkak tidak dapat dimulakan kerana fail WebAssembly-nya gagal dimuatkan.",
    blocked: "Congkak tidak dapat dimulakan kerana halaman atau pelayar ini tidak membenarkan WebAssembly.",
    part: "Bahagian itu gagal dimuatkan. Semak sambungan dan cuba lagi.",
    computer: "Komputer tidak dapat memilih.",
  },

  app: {
    saves: "Permainan tersimpan",
    noSaves: "Permainan terdahulu disimpan di sini.",
    choices: (n) => `${n} langkah`,
    open: "Buka",
    remove: "Padam",
    linked: "Permainan ini daripada pautan. Permainan anda disimpan.",
    back: "Kembali ke permainan saya",
    unreadable: "Ada simpanan yang tidak dapat dibaca. Ia diasingkan dalam Permainan tersimpan.",
    aside: "Tidak dapat dibaca",
    notSaved: "Pelayar ini tidak menyimpan permainan. Salin pautannya dari menu untuk menyimpannya.",
    update: "Versi baharu sudah sedia. Permainan anda disimpan.",
    reload: "Kemas kini",
  },

  kiosk: {
    touch: "Sentuh untuk bermain",
    alone: "Lawan komputer",
    still: "Anda masih di situ?",
    reset: (seconds) => `Sentuh skrin, atau permainan bermula semula dalam ${seconds} saat.`,
  },

  embed: {
    title: "Letakkan Congkak di halaman anda",
    intro: "Tetapkan pilihan, cuba pratonton, dan tampal kodnya ke halaman anda.",
    seat: (side) => `Pemain ${sides[side]}`,
    human: "Orang",
    rounds: "Pusingan (0 untuk tiada had)",
    record: "Rekod atau kedudukan permulaan",
    replay: "Tayangan sahaja",
    controls: "Kawalan yang ditunjukkan",
    automatic: "Ikut halaman",
    preview: "Pratonton",
    script: "Dua baris",
    frame: "Atau satu iframe",
    copy: "Salin",
    sample: "Lihat contoh artikel muzium",
  },
} satisfies Words;
