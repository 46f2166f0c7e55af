// Indonesian, model-translated.
import type { Cause, Hole, Side } from "#wasm";
import type { Teaching, Words } from "../words.ts";

const seeds = (n: number) => `${n} biji`;
const sides = { S: "Selatan", N: "Utara" };
const names = { you: "Kamu", computer: "Komputer", ...sides };
const holeName = (hole: Hole) => `Lubang ${hole.slice(1)} ${sides[hole[0] as Side]}`;

function why(cause: Cause): string {
  switch (cause.code) {
    case "too-long":
      return "catatan melebihi batas 1 MiB";
    case "unknown-version":
      return "versi tidak dikenal; rilis ini membaca v=1";
    case "unknown-key":
      return "kunci tidak dikenal; kunci yang ada: v, rules, opening, last-seed, lap, round-end, starter, out, holes, seeds, rounds, burn, from";
    case "bad-value":
      return `nilai tidak dikenal; yang boleh: ${cause.expected}`;
    case "repeated-key":
      return "kunci ini ditulis dua kali";
    case "key-after-action":
      return "kunci harus ditulis sebelum langkah pertama";
    case "needs-round-limit":
      return "burn=no perlu batas ronde, misalnya rounds=3";
    case "not-an-action":
      return "bukan kunci=nilai (tanpa spasi) dan bukan langkah seperti S3, N7, S3x5, . atau Sresign";
    case "hole-number":
      return "nomor lubang mulai dari 1 sampai paling besar 11";
    case "slip-order":
      return "nomor biji yang tercecer mulai dari 1 dan harus naik";
    case "bad-position":
      return "posisi ditulis SELATAN/LUMBUNG/UTARA/LUMBUNG/GILIRAN tanpa spasi: deret angka atau x dipisah koma, lalu S, N atau SN";
    case "row-length":
      return `setiap baris harus berisi ${cause.holes} lubang`;
    case "seed-count":
      return `jumlah bijinya ${cause.found}, bukan ${cause.expected}`;
    case "match-over":
      return "pertandingan sudah selesai";
    case "out-of-turn":
      return `bukan giliran ${sides[cause.side]}`;
    case "no-such-hole":
      return `tidak ada lubang ${cause.hole} di papan ini`;
    case "burnt":
      return `lubang ${cause.hole} hangus`;
    case "empty":
      return `lubang ${cause.hole} kosong`;
    case "first-hole":
      return "kedua pihak harus memilih lubang 1 dulu";
    case "cannot-wait":
      return "menunggu hanya bisa saat satu pihak memilih dan yang lain berjalan";
    case "cannot-slip":
      return `biji ke-${cause.seed} ${sides[cause.side]} tidak bisa tercecer: lubang berikutnya harus hangus dan lawan sudah mati`;
    case "sowing-ended":
      return `jalan ${sides[cause.side]} selesai sebelum biji ke-${cause.seed} bisa tercecer`;
  }
}

export default {
  title: "Congklak",
  names,
  loading: "Menyiapkan papan…",

  board: {
    label: "Papan congklak",
    hole: holeName,
    store: (side) => `Lumbung ${sides[side]}`,
    seeds,
    burnt: "hangus",
    captions: {
      home: "masuk lumbung!",
      relay: "lanjut",
      capture: "nembak!",
      stop: "mati",
      slip: "disita",
      burn: "hangus",
    },
  },

  scores: {
    round: (round, limit) => (limit ? `Ronde ${round} dari ${limit}` : `Ronde ${round}`),
    title: "Skor",
    roundColumn: "Ronde",
    ranOutColumn: "Kehabisan",
    none: "Belum ada ronde yang selesai.",
    roundsWon: (south, north) => `Ronde yang dimenangi: ${south} lawan ${north}.`,
  },

  prompt: {
    choose: (who) =>
      who === "you" ? "Giliranmu. Pilih salah satu lubangmu." : `${names[who]}, pilih lubang.`,
    again: (who) =>
      who === "you" ? "Masuk lumbung! Pilih lagi." : `Masuk lumbung! ${names[who]}, pilih lagi.`,
    together: "Kalian mulai bersamaan. Pilih lubangmu yang menyala.",
    togetherTwo: "Kalian mulai bersamaan. Masing-masing pilih satu lubang.",
    firstHole: "Kedua pihak mulai dari lubang 1. Ambil bijinya.",
    chosen: (who) => `${names[who]} sudah memilih.`,
    hurry: (who) => `${names[who]}, cepat pilih: lawan tidak menunggu!`,
    thinking: (who) => `${names[who]} sedang berpikir…`,
    sowing: (who) => `${names[who]} sedang berjalan…`,
    bothSowing: "Kedua pihak sedang berjalan…",
    byHand: (place) => `Jatuhkan satu biji: ${place}.`,
    counting: "Ronde selesai. Menghitung biji…",
    refilling: "Tiap pihak mengisi lagi lubangnya dari lumbung…",
    paused: "Dijeda. Maju selangkah, atau lanjutkan.",
  },

  refused: {
    empty: "Lubang itu kosong. Pilih yang berisi.",
    burnt: "Lubang itu hangus selama ronde ini.",
    "first-hole": "Pilihan pertama harus lubang 1.",
    "not-yours": "Itu baris lawan. Pilih lubang yang menyala.",
    "out-of-turn": "Sekarang bukan giliran pihak itu.",
    misplaced: "Bukan di situ. Jatuhkan di tempat yang ditandai.",
  },

  hint: {
    thinking: "Mencari lubang yang bagus…",
    try: (hole) => `Coba lubang ${hole}.`,
    only: "Hanya itu pilihannya.",
    opening: "Tidak ada awal yang lebih baik.",
    wins: "Menang jika dimainkan dengan tepat.",
    draws: "Setidaknya pasti seri.",
    home: "Masuk lumbung, jadi kamu pilih lagi.",
    capture: (n) => `Bisa nembak ${seeds(n)}.`,
    gains: (n) => `${seeds(n)} masuk ke lumbungmu.`,
    "best-guess": "Tampaknya paling baik untuk saat ini.",
  },

  round: {
    won: (round, who, most, least) => `${names[who]} menang di ronde ${round}, ${most} lawan ${least}.`,
    drawn: (round, total) => `Ronde ${round} seri, sama-sama ${total}.`,
    ranOut: (who) => `${names[who]} kehabisan biji (kalah jalan).`,
    bothRanOut: "Kedua baris kehabisan biji.",
    burnt: (who, holes) => `${names[who]} tidak bisa mengisi ${holes} lubang: hangus selama ronde ini.`,
    refilled: "Semua lubang terisi lagi.",
  },

  result: {
    won: (who) => `${names[who]} menang!`,
    drawn: "Pertandingan seri.",
    resigned: (who) => `${names[who]} menyerah.`,
    again: "Main lagi",
  },

  speech: {
    lifts: (who, hole, n) => `${names[who]} mengambil ${seeds(n)} dari lubang ${hole}`,
    sowsOn: (who) => `${names[who]} terus berjalan`,
    relays: (n) => `menyambung ${n} kali`,
    slips: (n) => `${seeds(n)} disita`,
    home: "berakhir di lumbung",
    stops: (place) => `mati di ${place}`,
    captures: (n) => `nembak ${seeds(n)}`,
    holds: (n) => `${seeds(n)} masih di tangan`,
    row: (side, counts) => `Baris ${sides[side]} dari lubang 1: ${counts}.`,
    stores: (south, north) => `Lumbung: ${south}, ${north}.`,
    noMove: "Belum ada langkah yang dimainkan.",
    undone: "Langkah dibatalkan.",
    redone: "Langkah dimainkan lagi.",
  },

  controls: {
    label: "Kontrol permainan",
    new: "Main baru",
    undo: "Urungkan",
    redo: "Ulangi",
    hint: "Petunjuk",
    pause: "Jeda",
    resume: "Lanjutkan",
    step: "Selangkah",
    skip: "Lewati",
    sound: "Suara",
    language: "Bahasa",
    menu: "Menu",
    learn: "Belajar main",
    close: "Tutup",
    cancel: "Batal",
    retry: "Coba lagi",
  },

  menu: {
    lesson: "Pelajaran",
    puzzle: "Teka-teki",
    review: "Ulas permainan",
    story: "Kisah congklak",
  },

  newGame: {
    opponent: "Lawan",
    two: "Dua pemain",
    levels: { 1: "1 Santai", 2: "2 Mudah", 3: "3 Sedang", 4: "4 Kuat", 5: "5 Jagoan" },
    rules: "Aturan",
    presets: {
      congkak: "Cara Melayu yang umum. Mulai bersamaan; biji penembak ikut masuk lumbung.",
      jongkak: "Seperti dicatat pada 1907. Mulai dari lubang 1; biji penembak tetap tinggal.",
      malaysia: "Gaya turnamen: harus melewati lumbung sendiri sebelum boleh nembak.",
      sungka: "Dari Filipina. Ronde berlanjut sampai kedua baris kosong.",
      congklak: "Dari Indonesia. Bergiliran sejak awal; lewati lumbung sebelum nembak.",
      dakon: "Dari Jawa. Bergiliran di papan berlawanan arah sampai kedua baris kosong.",
    },
    length: "Lama main",
    lengths: {
      one: "Satu ronde",
      three: "Tiga ronde",
      best: "Terbaik dari tiga, tanpa hangus",
      last: "Tradisional: sampai lubang terakhir",
    },
    long: "Ini bisa sangat lama: ratusan ronde jika sama kuat.",
    custom: "Ukuran papan dan aturan sendiri",
    holes: "Lubang per baris",
    seeds: "Biji per lubang",
    start: "Mulai",
  },

  rules: {
    title: "Cara bermain",
    names: {
      opening: "Awal permainan",
      lastSeed: "Setelah nembak",
      lap: "Nembak",
      roundEnd: "Akhir ronde",
      starter: "Ronde berikutnya",
      out: "Kalah pertandingan",
    },
    opening: {
      together: "Kedua pihak mulai bersamaan.",
      "first-hole": "Mulai bersamaan, dari lubang 1.",
      alternate: "Selatan mulai, lalu bergiliran.",
    },
    lastSeed: {
      banked: "Biji terakhirmu ikut masuk lumbung.",
      "with-prey": "Biji terakhir ikut masuk jika tembakan berhasil.",
      stays: "Biji terakhirmu tetap di tempatnya.",
    },
    lap: { no: "Kamu boleh nembak kapan saja.", yes: "Kamu harus melewati lumbungmu dulu." },
    roundEnd: {
      either: "Ronde selesai saat salah satu baris kosong.",
      both: "Ronde selesai saat kedua baris kosong.",
    },
    starter: { fewer: "Yang bijinya lebih sedikit mulai.", more: "Yang bijinya lebih banyak mulai." },
    out: {
      holes: "Kamu kalah jika satu lubang pun tak bisa diisi.",
      seeds: "Kamu kalah jika bijimu habis.",
    },
    aim: (holes, n) =>
      `Tiap pihak punya satu lumbung dan sebaris ${holes} lubang, masing-masing berisi ${seeds(n)}. Kumpulkan biji lebih banyak daripada lawan.`,
    sow: "Ambil semua biji dari salah satu lubangmu. Jatuhkan satu per satu di sepanjang baris dan di lumbungmu, bukan di lumbung lawan. Lalu lihat di mana biji terakhir jatuh:",
    home: "Di lumbungmu: pilih lagi.",
    relay: "Di lubang berisi: ambil semuanya dan terus berjalan.",
    stop: "Di lubang kosong: kamu mati, dan menunggu sampai lawan mati.",
    capture: "Jika lubang itu milikmu, kamu juga nembak biji di seberangnya.",
    total: "Biji yang tersisa di barismu dihitung untukmu.",
    burn: "Tiap pihak mengisi lagi barisnya dengan bijinya sendiri. Lubang yang tak terisi hangus selama ronde itu, dan dilewati.",
    noBurn: (rounds) =>
      `Setiap ronde dimulai dengan papan penuh. Yang lebih sering menang dalam ${rounds} ronde memenangi pertandingan.`,
    limit: (rounds) => `Setelah ${rounds} ronde, yang bijinya lebih banyak menang.`,
  },

  settings: {
    title: "Pengaturan",
    speed: "Kecepatan",
    speeds: { 0.5: "Lambat", 1: "Biasa", 2: "Cepat", 4: "Sangat cepat", instant: "Seketika" },
    counters: "Biji",
    kinds: { marbles: "Kelereng", tamarind: "Biji asam", saga: "Biji saga", cowries: "Kerang kuwuk" },
    counts: "Tampilkan jumlah biji",
    preview: "Tampilkan di mana genggaman akan habis",
    sowing: "Jatuhkan sendiri, biji demi biji",
    pace: "Balapan: di awal, tak ada yang menunggu (dua pemain)",
    layout: "Berhadapan: putar teks Utara",
    keys: "Tombol huruf dan angka",
    translated: "Bahasa selain Inggris diterjemahkan oleh model AI.",
  },

  keys: {
    title: "Tombol",
    arrows: "Bergerak di papan; Enter mengambil biji",
    south: "Lubang Selatan, atau lubangmu saat melawan komputer",
    north: "Lubang Utara",
    rows: "Bacakan baris Selatan atau Utara",
    stores: "Bacakan isi lumbung",
    last: "Bacakan langkah terakhir",
  },

  share: {
    title: "Bagikan atau muat",
    record: "Catatan permainan ini",
    copyLink: "Salin tautan",
    copyRecord: "Salin catatan",
    copied: "Tersalin.",
    notCopied: "Peramban tidak mengizinkan penyalinan. Teksnya sudah dipilih: salinlah sendiri.",
    paste: "Tempel catatan atau tautan",
    load: "Muat",
    nothing: "Tidak ada yang bisa dimuat. Tempel catatan dulu.",
  },

  resign: {
    title: "Menyerah",
    question: "Jika menyerah, lawan memenangi pertandingan.",
    confirm: (who) => (who === "you" ? "Ya, menyerah" : `${names[who]} menyerah`),
  },

  errors: {
    record: ({ token, place, cause }) =>
      `Itu tidak bisa dimainkan: ${place ? `token ${place}, "${token}": ` : ""}${why(cause)}.`,
    value: (name, value, allowed) => `${name}="${value}" tidak dipahami. Yang boleh: ${allowed}.`,
    wasm: "Congklak tidak bisa dimulai karena berkas WebAssembly-nya gagal dimuat.",
    blocked: "Congklak tidak bisa dimulai karena halaman atau peramban ini tidak mengizinkan WebAssembly.",
    part: "Bagian itu gagal dimuat. Periksa koneksi lalu coba lagi.",
    computer: "Komputer tidak bisa memilih.",
  },

  app: {
    saves: "Permainan tersimpan",
    aboutSaves: "Permainan sebelumnya disimpan di sini.",
    choices: (n) => `${n} langkah`,
    open: "Buka",
    remove: "Hapus",
    linked: "Permainan ini dari tautan. Permainanmu tetap tersimpan.",
    back: "Kembali ke permainanku",
    unreadable: "Ada simpanan yang tidak terbaca. Simpanan itu disisihkan di Permainan tersimpan.",
    aside: "Tidak terbaca",
    notSaved: "Peramban ini tidak menyimpan permainan. Salin tautannya dari menu untuk menyimpannya.",
    update: "Versi baru sudah siap. Permainanmu tetap tersimpan.",
    reload: "Perbarui",
  },

  kiosk: {
    touch: "Sentuh untuk bermain",
    alone: "Lawan komputer",
    still: "Masih di sana?",
    reset: (seconds) => `Sentuh layar, atau permainan diulang dalam ${seconds} detik.`,
  },

  embed: {
    title: "Pasang Congklak di halamanmu",
    intro: "Atur pilihannya, coba pratinjaunya, lalu tempel kodenya ke halamanmu.",
    show: "Yang ditampilkan",
    game: "Permainan",
    seat: (side) => `Pemain ${sides[side]}`,
    human: "Orang",
    rounds: "Ronde (0 untuk tanpa batas)",
    record: "Catatan atau posisi awal",
    replay: "Tayangan ulang saja",
    controls: "Kontrol yang ditampilkan",
    automatic: "Ikuti halaman",
    preview: "Pratinjau",
    script: "Dua baris",
    header: "Di situs lain, dua baris ini mengharuskan server ini mengirim",
    frame: "Atau satu iframe",
    copy: "Salin",
    sample: "Lihat contoh artikel museum",
  },
} satisfies Words;

export const teaching = {
  coach: {
    next: "Lanjut",
    play: "Main",
    restart: "Mulai lagi",
    done: "selesai",
    marked: (places) => `Dilingkari: ${places}.`,
    progress: (done, all) => `${done} dari ${all} selesai.`,
    link: "Tautan ke sini",
    home: "Itu berakhir di lumbungmu.",
    stopped: (own) => `Itu mati di lubang kosong ${own ? "barismu" : "baris Utara"}.`,
    captured: (n) => `Itu nembak ${seeds(n)}.`,
  },

  lessons: {
    titles: {
      sowing: "Berjalan",
      store: "Lumbung",
      relay: "Menyambung",
      stop: "Mati",
      capture: "Nembak",
      together: "Mulai bersamaan",
      rounds: "Ronde",
    },
    sow: {
      ask: "Satu baris milikmu; satunya milik Utara. Pilih lubang yang dilingkari: bijinya dijatuhkan satu per satu, searah jarum jam.",
      right: "Satu biji jatuh di lubang besar, yaitu lumbungmu. Yang mengumpulkan biji lebih banyak menang.",
    },
    home: {
      ask: "Jika biji terakhir jatuh di lumbungmu, kamu pilih lagi. Lubang mana yang bijinya pas untuk sampai ke sana?",
      right: "Masuk lumbung! Setelah itu kamu boleh memilih lagi.",
      tip: "Hitung satu biji untuk tiap lubang yang dilewati, dan satu untuk lumbung.",
    },
    twice: {
      ask: "Sekarang masuk lumbung dua kali berturut-turut. Urutannya penting.",
      right: "Dua kali! Jika lubang yang dekat dimainkan dulu, lubang satunya tidak berubah.",
      tip: "Mulailah dari lubang terdekat dengan lumbung, sebelum bijinya bertambah.",
    },
    relay: {
      ask: "Jika biji terakhir jatuh di lubang berisi, ambil semuanya dan terus berjalan. Pilih lubang yang dilingkari.",
      right:
        "Tiga genggam dari satu pilihan! Tanganmu melewati lumbung Utara: lumbung lawan tidak pernah diisi.",
      tip: "Untuk menyambung, biji terakhir harus jatuh di lubang berisi.",
    },
    relayHome: {
      ask: "Kini tak ada genggaman yang pas masuk lumbung, tetapi sambungan bisa. Mulai dari lubang mana?",
      right: "Ya: genggaman pertama menambah yang kedua, lalu masuk lumbung.",
      tip: "Cari lubang yang kurang satu biji, dan habiskan genggaman di situ.",
    },
    stop: {
      ask: "Jika biji terakhir jatuh di lubang kosong, kamu berhenti: mati. Pilih lubangmu yang mana saja.",
      right: "Kamu mati, jadi Utara berjalan sampai mati juga. Lalu giliranmu lagi.",
    },
    capture: {
      ask: "Jika mati di barismu sendiri, kamu nembak biji di seberangnya. Tembak biji yang dilingkari.",
      right: "Nembak! Biji itu dan biji terakhirmu masuk lumbung, dan giliranmu selesai.",
      tip: "Biji terakhir harus jatuh di lubang kosongmu, di seberang sasaran.",
    },
    bigger: {
      ask: "Ada dua cara nembak di sini. Cari hasil yang lebih besar.",
      right: "Sembilan biji! Awas: Utara juga bisa nembak lubangmu yang penuh.",
      tip: "Cari lubang Utara yang paling penuh, lalu hitung mundur dari seberangnya.",
    },
    together: {
      ask: "Permainan dimulai dengan kedua pihak berjalan bersamaan. Pilih lubang; Utara tidak melihat pilihanmu.",
      right: "Kamu mati lebih dulu dan menunggu Utara mati. Setelah ini bergiliran, mulai dari kamu.",
    },
    end: {
      ask: "Ronde selesai saat satu baris kosong. Jalankan biji terakhirmu, dan lihat lubang diisi lagi, masing-masing tujuh.",
      right:
        "Kamu menang di ronde ini, 58 lawan 40. Utara hanya bisa mengisi lima lubang, jadi dua lainnya hangus.",
    },
    burnt: {
      ask: "Lubang hangus tidak dipakai selama ronde itu. Pilih lubang, dan lihat tanganmu melewatinya.",
      right: "Itulah seluruh permainannya! Jika bijimu lebih banyak setelah ronde terakhir, kamu menang.",
    },
  },

  puzzles: {
    title: (n) => `Teka-teki ${n}`,
    daily: "Teka-teki hari ini",
    grades: { 1: "Berhitung", 2: "Mudah", 3: "Sedang", 4: "Sulit", 5: "Jagoan" },
    home: "Masuk lumbung dengan satu pilihan.",
    capture: (n) => `Tembak sebanyak mungkin dengan satu pilihan: ${seeds(n)}.`,
    take: (n) =>
      `Masukkan ${seeds(n)} ke lumbung dalam giliran ini. Jika berakhir di lumbung, kamu pilih lagi.`,
    win: "Hanya satu lubang yang pasti memenangi ronde ini. Yang mana?",
    soFar: (got, n) => `Sejauh ini ${got} dari ${seeds(n)}.`,
    solved: "Berhasil!",
    took: (n) => `${seeds(n)} masuk ke lumbungmu.`,
    short: (got, n) => `Giliranmu selesai dengan ${got} dari ${seeds(n)}.`,
    wins: "Lanjutkan dengan tepat, dan Utara tak bisa mencegahmu menang.",
    loses: "Setelah pilihan itu, Utara bisa mencegahmu menang.",
  },

  review: {
    first: "Ke awal",
    back: "Mundur",
    play: "Putar",
    forward: "Maju",
    last: "Ke akhir",
    position: "Posisi dalam ronde",
    moves: "Langkah",
    more: "Lainnya",
    start: (round) => `Awal ronde ${round}.`,
    choice: (who, hole) => `${names[who]}, lubang\u00a0${hole}`,
    empty: "Belum ada langkah. Di Lainnya kamu bisa menyusun posisi atau membuka berkas.",
    watching: "Untuk mencoba lubang lain, pilih Lainnya, lalu Main dari sini.",
    judging: "Menghitung siapa yang unggul…",
    proved: (who) => `Terbukti: ${names[who]} bisa memaksakan kemenangan.`,
    provedDraw: "Terbukti: seri jika dimainkan dengan tepat.",
    guess: (who, n) => `Perkiraan: ${names[who]} unggul sekitar ${n}.`,
    guessDraw: "Perkiraan: seimbang.",
    threw: (lost, hole) =>
      `Terbukti: peluang ${lost === "win" ? "menang" : "seri"} terbuang. Seharusnya lubang ${hole}.`,
    mayHaveThrown: (hole) => `Mungkin keliru; lubang ${hole} tampak lebih baik.`,
    better: "Jalan lebih baik",
    lineStarts: (move) => `Gantinya: ${move}. Maju untuk melihatnya.`,
    inLine: "Jalan lebih baik:",
    leaveLine: "Kembali ke ulasan",
    turning: "Titik balik",
    noTurning: "Tidak ditemukan pilihan yang membuang ronde ini.",
    mistake: "membuang ronde",
    doubt: "mungkin keliru",
    legend: {
      lines: "Garis: isi lumbung. Garis Utara putus-putus.",
      bars: "Batang: siapa yang unggul. Selatan ke atas, Utara ke bawah.",
      proved: "terbukti",
      guess: "perkiraan",
    },
    playOn: "Main dari sini",
    save: "Simpan sebagai berkas",
    open: "Buka berkas",
    emptyFile: "Berkas itu kosong.",
    unreadable: "Berkas itu tidak bisa dibaca.",
  },

  setUp: {
    title: "Susun posisi",
    rest: (all) => `Lumbung Utara mendapat sisa dari ${seeds(all)}.`,
    tooMany: (n) => `Kelebihan ${seeds(n)}.`,
    chooser: "Giliran siapa",
    both: "Keduanya",
    show: "Susun",
  },

  story: {
    title: "Perahu bermuatan biji",
    junk: {
      picture: "Sebuah jung sedang berlayar, dengan sebaris lubang di lambungnya",
      text: "Papan congklak adalah kapal kecil: tujuh lubang di tiap sisi, dan satu lumbung di tiap ujung. Ada yang diukir menjadi naga atau burung. Dulu muatannya biji asam; kini sering kelereng.",
    },
    name: {
      title: "Namanya",
      text: "Tak ada yang tahu pasti. Haji Othman, seorang guru di Seberang Perai, berkata kepada M. Hellier bahwa nama Melayunya, congkak, berasal dari *jong*, kapal jung. Tradisi lain mengaitkannya dengan *congak*, berhitung di luar kepala, seperti yang dilakukan pemain yang mahir.",
    },
    court: {
      title: "Permainan putri istana",
      picture: "Dua perempuan duduk di atas tikar, bermain congklak",
      text: "Menurut Haji Othman, ini permainan kaum perempuan, yang mula-mula dimainkan di istana raja-raja Melayu. Hellier mengirim papannya ke Museum Raffles di Singapura, dan menerbitkan aturannya pada 1907.",
    },
    words: {
      title: "Istilah Melayunya",
      text: "Dalam catatan Hellier, papan ini sebuah dunia kecil dengan kampung, rumah, dan sumur.",
      meanings: {
        kampung: "Baris lubang milikmu.",
        "naik rumah": "Biji terakhirmu masuk lumbung.",
        mati: "Biji terakhir jatuh di lubang kosong, dan kamu menunggu.",
        "mati béla": "Mati sambil mengambil biji lawan. Hellier, dengan ragu, mengartikannya pengorbanan.",
        tembak: "Nembak: istilah sekarang untuk mengambil biji lawan.",
        "kalah sa-papan": "Kalah satu papan: barismu kehabisan biji.",
        "telaga buruk": "Sumur rusak: lubang yang tak bisa kamu isi lagi.",
        "mati kena abu": "Kalah habis-habisan: tak sebiji pun tersisa.",
      },
    },
    sisters: {
      title: "Permainan serumpun",
      text: "Namanya congkak di Malaysia, dakon di Jawa, dan sungka di Filipina. Semuanya termasuk keluarga mancala, yang dimainkan di seluruh Afrika dan Asia.",
      route:
        "Bagaimana permainan ini sampai ke Asia Tenggara belum dapat dipastikan; menurut tradisi, pedagang membawanya lewat Malaka. Sering disebut berasal dari Mesir kuno, tetapi para sejarawan meragukannya.",
    },
    source: "Sumber:",
  },
} satisfies Teaching;
