// Malay, model-translated.
import type { Cause, Hole, Side } from "#wasm";
import type { Teaching, Words } from "../words.ts";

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
    aboutSaves: "Permainan terdahulu disimpan di sini.",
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
    show: "Apa yang dipaparkan",
    game: "Permainan",
    seat: (side) => `Pemain ${sides[side]}`,
    human: "Orang",
    rounds: "Pusingan (0 untuk tiada had)",
    record: "Rekod atau kedudukan permulaan",
    replay: "Tayangan sahaja",
    controls: "Kawalan yang ditunjukkan",
    automatic: "Ikut halaman",
    preview: "Pratonton",
    script: "Dua baris",
    header: "Di laman lain, dua baris ini memerlukan pelayan ini menghantar",
    frame: "Atau satu iframe",
    copy: "Salin",
    sample: "Lihat contoh artikel muzium",
  },
} satisfies Words;

export const teaching = {
  coach: {
    next: "Seterusnya",
    play: "Main",
    restart: "Mula semula",
    done: "selesai",
    marked: (places) => `Dibulatkan: ${places}.`,
    progress: (done, all) => `${done} daripada ${all} selesai.`,
    link: "Pautan ke sini",
    home: "Itu berakhir di rumah anda.",
    stopped: (own) => `Itu mati di lubang kosong kampung ${own ? "anda" : "Utara"}.`,
    captured: (n) => `Itu menembak ${seeds(n)}.`,
  },

  lessons: {
    titles: {
      sowing: "Berjalan",
      store: "Naik rumah",
      relay: "Bersambung",
      stop: "Mati",
      capture: "Tembak",
      together: "Mula serentak",
      rounds: "Pusingan",
    },
    sow: {
      ask: "Satu baris kampung anda; satu lagi milik Utara. Pilih lubang yang dibulatkan: buahnya dijatuhkan satu demi satu, ikut arah jam.",
      right: "Sebiji jatuh ke lubang besar, iaitu rumah anda. Siapa mengumpul lebih banyak buah, dia menang.",
    },
    home: {
      ask: "Jika buah terakhir jatuh di rumah anda, anda pilih lagi. Lubang mana yang buahnya cukup-cukup untuk sampai?",
      right: "Naik rumah! Selepas itu anda boleh memilih lagi.",
      tip: "Kira sebiji bagi setiap lubang yang dilalui, dan sebiji untuk rumah.",
    },
    twice: {
      ask: "Sekarang naik rumah dua kali berturut-turut. Urutannya penting.",
      right: "Dua kali! Jika lubang yang dekat dimain dahulu, lubang yang satu lagi tidak terusik.",
      tip: "Mulakan dengan lubang paling dekat rumah, sebelum buahnya bertambah.",
    },
    relay: {
      ask: "Jika buah terakhir jatuh di lubang berisi, ambil semuanya dan terus berjalan. Pilih lubang yang dibulatkan.",
      right:
        "Tiga genggam daripada satu pilihan! Tangan anda melangkau rumah Utara: rumah lawan tidak pernah diisi.",
      tip: "Untuk bersambung, buah terakhir mesti jatuh di lubang berisi.",
    },
    relayHome: {
      ask: "Kini tiada genggaman yang terus naik rumah, tetapi sambungan boleh. Mula dari lubang mana?",
      right: "Ya: genggaman pertama menambah yang kedua, lalu naik rumah.",
      tip: "Cari lubang yang kurang sebiji, dan habiskan genggaman di situ.",
    },
    stop: {
      ask: "Jika buah terakhir jatuh di lubang kosong, anda berhenti: mati. Pilih mana-mana lubang anda.",
      right: "Anda mati, jadi Utara berjalan hingga mati juga. Kemudian giliran anda semula.",
    },
    capture: {
      ask: "Jika mati di kampung sendiri, anda menembak buah di lubang bertentangan. Tembak buah yang dibulatkan.",
      right: "Tembak! Buah itu dan buah terakhir anda masuk ke rumah, dan giliran anda tamat.",
      tip: "Buah terakhir mesti jatuh di lubang kosong anda, bertentangan dengan sasaran.",
    },
    bigger: {
      ask: "Ada dua cara untuk menembak di sini. Cari hasil yang lebih besar.",
      right: "Sembilan buah! Awas: Utara juga boleh menembak lubang anda yang penuh.",
      tip: "Cari lubang Utara yang paling penuh, dan kira undur dari lubang di hadapannya.",
    },
    together: {
      ask: "Permainan bermula dengan kedua-dua pihak berjalan serentak. Pilih lubang; Utara tidak nampak pilihan anda.",
      right: "Anda mati dahulu dan menunggu Utara mati. Selepas ini bergilir-gilir, bermula dengan anda.",
    },
    end: {
      ask: "Pusingan tamat apabila satu kampung kosong. Jalankan buah terakhir anda, dan lihat lubang diisi semula, tujuh setiap satu.",
      right:
        "Anda menang pusingan ini, 58 lawan 40. Utara hanya dapat mengisi lima lubang, jadi dua lagi terbakar.",
    },
    burnt: {
      ask: "Lubang terbakar tidak digunakan sepanjang pusingan. Pilih lubang, dan lihat tangan anda melangkaunya.",
      right:
        "Itulah seluruh permainannya! Jika buah anda lebih banyak selepas pusingan terakhir, anda menang.",
    },
  },

  puzzles: {
    title: (n) => `Teka-teki ${n}`,
    daily: "Teka-teki hari ini",
    grades: { 1: "Mengira", 2: "Mudah", 3: "Sederhana", 4: "Sukar", 5: "Jaguh" },
    home: "Naik rumah dengan satu pilihan.",
    capture: (n) => `Tembak sebanyak mungkin dengan satu pilihan: ${seeds(n)}.`,
    take: (n) => `Masukkan ${seeds(n)} ke rumah dalam giliran ini. Jika naik rumah, anda pilih lagi.`,
    win: "Hanya satu lubang pasti memenangi pusingan ini. Yang mana?",
    soFar: (got, n) => `Setakat ini ${got} daripada ${seeds(n)}.`,
    solved: "Berjaya!",
    took: (n) => `${seeds(n)} masuk ke rumah anda.`,
    short: (got, n) => `Giliran anda tamat dengan ${got} daripada ${seeds(n)}.`,
    wins: "Teruskan dengan tepat, dan Utara tidak dapat menghalang anda menang.",
    loses: "Selepas pilihan itu, Utara boleh menghalang anda menang.",
  },

  review: {
    first: "Ke permulaan",
    back: "Undur",
    play: "Mainkan",
    forward: "Maju",
    last: "Ke penghujung",
    position: "Kedudukan dalam pusingan",
    moves: "Langkah",
    more: "Lagi",
    start: (round) => `Permulaan pusingan ${round}.`,
    choice: (who, hole) => `${names[who]}, lubang\u00a0${hole}`,
    empty: "Belum ada langkah. Di bawah Lagi, anda boleh menyusun kedudukan atau membuka fail.",
    watching: "Untuk mencuba lubang lain, pilih Lagi, kemudian Main dari sini.",
    judging: "Mengira siapa yang mendahului…",
    proved: (who) => `Terbukti: ${names[who]} boleh memaksa kemenangan.`,
    provedDraw: "Terbukti: seri jika dimain dengan tepat.",
    guess: (who, n) => `Anggaran: ${names[who]} mendahului kira-kira ${n}.`,
    guessDraw: "Anggaran: sama kuat.",
    threw: (lost, hole) =>
      `Terbukti: peluang ${lost === "win" ? "menang" : "seri"} terlepas. Patutnya lubang ${hole}.`,
    mayHaveThrown: (hole) => `Mungkin silap; lubang ${hole} nampak lebih baik.`,
    better: "Jalan lebih baik",
    lineStarts: (move) => `Sebaliknya: ${move}. Maju untuk melihatnya.`,
    inLine: "Jalan lebih baik:",
    leaveLine: "Kembali ke ulasan",
    turning: "Titik perubahan",
    noTurning: "Tiada pilihan yang didapati melepaskan pusingan ini.",
    mistake: "melepaskan pusingan",
    doubt: "mungkin silap",
    legend: {
      lines: "Garis: isi rumah. Garis Utara putus-putus.",
      bars: "Palang: siapa mendahului. Selatan ke atas, Utara ke bawah.",
      proved: "terbukti",
      guess: "anggaran",
    },
    playOn: "Main dari sini",
    save: "Simpan sebagai fail",
    open: "Buka fail",
    emptyFile: "Fail itu kosong.",
    unreadable: "Fail itu tidak dapat dibaca.",
  },

  setUp: {
    title: "Susun kedudukan",
    rest: (all) => `Rumah Utara mendapat baki daripada ${seeds(all)}.`,
    tooMany: (n) => `Terlebih ${seeds(n)}.`,
    chooser: "Giliran siapa",
    both: "Kedua-duanya",
    show: "Susun",
  },

  story: {
    title: "Perahu bermuatan buah",
    junk: {
      picture: "Sebuah jong sedang belayar, dengan sebaris lubang di badannya",
      text: "Papan congkak ialah sebuah kapal kecil: tujuh lubang di setiap sisi, dan sebuah rumah di setiap hujung. Ada yang diukir sebagai naga atau burung. Dahulu muatannya biji asam jawa; kini selalunya guli.",
    },
    name: {
      title: "Namanya",
      text: "Tiada siapa yang pasti. Haji Othman, seorang guru di Seberang Perai, memberitahu M. Hellier bahawa namanya datang daripada *jong*, sejenis kapal. Tradisi lain mengaitkannya dengan *congak*, mengira dalam kepala, seperti yang dilakukan pemain yang mahir.",
    },
    court: {
      title: "Permainan wanita istana",
      picture: "Dua wanita duduk di atas tikar, bermain congkak",
      text: "Menurut Haji Othman, ini permainan kaum wanita, yang mula-mula dimainkan di istana raja-raja Melayu. Hellier menghantar papannya ke Muzium Raffles di Singapura, dan menerbitkan peraturannya pada 1907.",
    },
    words: {
      title: "Istilahnya",
      text: "Dalam catatan Hellier, papan ini sebuah dunia kecil yang ada kampung, rumah dan telaga.",
      meanings: {
        kampung: "Barisan lubang milik anda.",
        "naik rumah": "Buah terakhir anda jatuh di lubang besar anda.",
        mati: "Buah terakhir jatuh di lubang kosong, dan anda menunggu.",
        "mati béla": "Mati sambil mengambil buah lawan. Hellier, dengan ragu, mengertikannya sebagai korban.",
        tembak: "Istilah hari ini untuk mengambil buah lawan.",
        "kalah sa-papan": "Kalah satu papan: kampung anda kehabisan buah.",
        "telaga buruk": "Lubang yang tidak dapat anda isi semula.",
        "mati kena abu": "Kalah habis-habisan: sebiji pun tidak tinggal.",
      },
    },
    sisters: {
      title: "Permainan serumpun",
      text: "Namanya congklak di Indonesia, dakon di Jawa dan sungka di Filipina. Semuanya tergolong dalam keluarga mancala, yang dimainkan di serata Afrika dan Asia.",
      route:
        "Bagaimana ia sampai ke Asia Tenggara belum dapat dipastikan; menurut tradisi, ia dibawa pedagang melalui Melaka. Ia sering dikatakan berasal dari Mesir purba, tetapi ahli sejarah mempertikaikannya.",
    },
    source: "Sumber:",
  },
} satisfies Teaching;
