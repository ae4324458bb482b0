/** A language for each script that plays, with entries, and a letter that is not in its saying. */
export const SCRIPTS = [
  { language: 'de', words: ['Maß', 'Öl', 'Œuvre'], saying: 'Übung macht groß.', letter: 'x' },
  { language: 'tr', words: ['Işık', 'İp', 'ip'], saying: 'İyilik et, denize at.', letter: 'x' },
  { language: 'ru', words: ['ёж', 'Уж', 'мой'], saying: 'Всё своё время.', letter: 'ж' },
  { language: 'el', words: ['φως', 'Πώς'], saying: 'Κάλλιο αργά.', letter: 'ψ' },
  { language: 'he', words: ['שָׁלוֹם', 'ים', 'עם'], saying: 'סוף טוב, הכל טוב.', letter: 'ש' },
  { language: 'ar', words: ['أُمّ', 'قطة', 'بطة'], saying: 'الصبر مفتاح الفرج.', letter: 'ش' },
];
