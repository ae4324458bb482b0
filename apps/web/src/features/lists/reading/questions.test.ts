import { expect, test } from 'vitest';
import { inShort, readingsOf } from '../../../../test/read-list.ts';
import { listAsCsv } from '../write-list.ts';
import { exportedList, kindNamed, readList } from './read-list.ts';

test.each([
  ...['Farm animals', 'Animals', 'On the farm', 'word'].map((title) => [
    `${title}\ncat\ndog\nhen`,
    'cat|dog|hen',
  ]),
  ['Home\ncat = A pet\ndog = It barks', 'cat=A pet|dog=It barks'],
  ['Word\nWork\nWorm', 'Word|Work|Worm'],
  [
    'word, sentence, paragraph\nnoun, verb, adjective',
    'word|sentence|paragraph|noun|verb|adjective',
  ],
  ['front, back\nup, down', 'front=back|up=down'],
  ['cat\ndog\nBonus words\nhen\npig', 'cat|dog|hen|pig'],
  ['Home\ncat\ndog\n\nFarm\nhen\npig', 'cat|dog|hen|pig'],
  ['Home\nWeek One\ncat\ndog\nWeek Two\nfish', 'cat|dog|fish'],
  ['Weather (Year 3)\nrain (wet)\nsun (hot)', 'rain=wet|sun=hot'],
  ["apple, café,\nice cream, o'clock,\nkiwi, plum", "apple|café|ice cream|o'clock|kiwi|plum"],
  ["apple\ncafé, ice cream\no'clock\nkiwi\nplum", "apple|café|ice cream|o'clock|kiwi|plum"],
  ['cat\ndog\nweek two\nfish', 'cat|dog|fish'],
  ['It purrs a lot,cat\nIt barks a lot,dog', 'cat=It purrs a lot|dog=It barks a lot'],
  ['Word,Level\ncat,easy\ndog,easy\nhen,easy', 'cat|dog|hen'],
  ['apple, pear and plum', 'apple|pear|plum'],
  ['Fruit: apple, pear and plum.\nPets: cat, dog, hen', 'apple|pear|plum|cat|dog|hen'],
  ['Week 1: cat, dog\nWeek 2: hen, pig', 'cat|dog|hen|pig'],
  ['Time flies, Hurry\nLove is blind, Sigh', 'Time flies=Hurry|Love is blind=Sigh', 'proverb'],
  ['cat dog hen pig', 'cat|dog|hen|pig'],
  ['Big: large, huge, vast', 'Big=large, huge, vast'],
  ['<i>cat</i> = a pet', 'cat=a pet'],
  ['red/rot\nblue/blau', 'red=rot|blue=blau'],
  ['oar,n,,it rows,wood\nkeel,n,,it is below,steel', 'oar=it rows|keel=it is below'],
  ['third - 1/3 = a part\nall - the whole', 'third - 1/3=a part|all - the whole'],
  ['third - 1/3 = a part\nall = the whole', 'third=1/3 = a part|all=the whole'],
  ['one,1\ntwo,2', 'one=1|two=2'],
  [
    'It means hurry\tTime flies\nSaid of couples\tLove is blind',
    'Time flies=It means hurry|Love is blind=Said of couples',
    'proverb',
  ],
  [
    'Time flies - hurry up\nLove is blind - so they say',
    'Time flies=hurry up|Love is blind=so they say',
    'proverb',
  ],
])('the preview’s questions lead to the right reading of %j', (text, expected, game = 'word') => {
  expect(readingsOf(text, game).slice(1)).toContain(expected);
});

test.each([
  ['an Anki export', '#separator:tab\n#html:true\nloup\twolf\nours\tbear', 'loup=wolf|ours=bear'],
  [
    'Anki’s own columns',
    '#guid column:1\n#deck column:2\nx7Q\tZoo\toso\tbear\nk2P\tZoo\tpez\tfish',
    'oso=bear|pez=fish',
  ],
  [
    'HTML',
    '<div>oar</div>&nbsp;\tPull<br/>and <i>lift</i> &amp; dip &eacute;',
    'oar=Pull and lift & dip é',
  ],
  [
    'bold with its colon',
    '1. **oar:** it rows\n2. **keel:** under a boat',
    'oar=it rows|keel=under a boat',
  ],
  [
    'Markdown',
    '| Ord | Svar |\n|---|---|\n| _oar_ | `it rows` |\n| *keel* | down below |',
    'oar=it rows|keel=down below',
  ],
  [
    'a stray tab',
    'oar,it\trows\nkeel,down below\nmast,up above\nsail,a big cloth',
    'oar=it rows|keel=down below|mast=up above|sail=a big cloth',
  ],
  ['labels with numbers as entries', 'word1\tClue 1\nword2\tClue 2', 'word1=Clue 1|word2=Clue 2'],
  [
    'dashes without their spaces',
    'fig- Soft\nplum–Purple\nice-cream',
    'fig=Soft|plum=Purple|ice-cream',
  ],
  ['tabs mixed with equals signs', 'fig = Soft\nplum\tPurple', 'fig=Soft|plum=Purple'],
  ['indented markers and an end-of-file mark', '  A.\u00a0fig\n  B. plum\x1a', 'fig|plum'],
  [
    'a title with a dash',
    'Spellings – Spring\ncat – a pet\ndog – it barks',
    'cat=a pet|dog=it barks',
  ],
  ['a NUL after a cell', 'fig\0,Soft\0\nplum,Purple', 'fig=Soft|plum=Purple'],
  [
    'a space after each comma',
    'Proverb, Meaning\nTime flies, hurry up',
    'Time flies=hurry up',
    'proverb',
  ],
  ['ligatures', 'ﬁg\nstuﬀ', 'fig|stuff'],
  ['languages for a header', 'Français;Anglais\nLoup;Wolf\nOurs;Bear', 'Loup=Wolf|Ours=Bear'],
  [
    'a header in any language',
    'Sana,Vihje\nkissa,naukuu\nkoira,haukkuu',
    'kissa=naukuu|koira=haukkuu',
  ],
  ['a wide table', 'Italian,English,Topic\norso,bear,Zoo\npane,bread,Food', 'orso=bear|pane=bread'],
  [
    'a wide table with no header',
    'oar;n;it rows a boat\nmoor;v;to tie up a boat',
    'oar=it rows a boat|moor=to tie up a boat',
  ],
  [
    'words like a form’s labels',
    'name: what we call you\ndate: a day',
    'name=what we call you|date=a day',
  ],
  ['a capital on the first entry', 'Rice cakes\ntea\njam', 'Rice cakes|tea|jam'],
  [
    'a clue’s second line',
    'oar\tit rows\nwhen you pull it hard\nkeel\tbelow\nmast\tabove',
    'oar=it rows|keel=below|mast=above',
  ],
  [
    'an unspaced equals sign',
    'Time flies=Hurry\nLove is blind= So they say',
    'Time flies=Hurry|Love is blind=So they say',
    'proverb',
  ],
  [
    'a dash inside proverbs',
    'Время — деньги\nЗнание — сила',
    'Время — деньги|Знание — сила',
    'proverb',
  ],
  [
    'tables side by side',
    'Word,Clue,Word,Clue\noar,rows,hen,clucks\nkeel,below',
    'oar=rows|keel=below|hen=clucks',
  ],
  [
    'tables with a gap between',
    'oar\tit rows\t\then\tit clucks\nkeel\tit is below\t\tpig\tit grunts',
    'oar=it rows|keel=it is below|hen=it clucks|pig=it grunts',
  ],
  ['a colon with no space', 'oar:remo\nkeel: quilla\nsail:vela', 'oar=remo|keel=quilla|sail=vela'],
  ['a sign of the user’s own', 'oar~remo\nkeel ~ quilla', 'oar=remo|keel=quilla'],
  ['an arrow', 'oar -> remo\nkeel -> quilla', 'oar=remo|keel=quilla'],
  ['two spellings', 'grey/gray\ntyre/tire', 'grey/gray|tyre/tire'],
  [
    'Anki’s recordings',
    'remo\tan oar [sound:a.mp3]\nvela[sound:b.mp3]\ta sail',
    'remo=an oar|vela=a sail',
  ],
  ['footnote signs', 'oar*\n*keel\nmast †\nA*', 'oar|keel|mast|A*'],
  [
    'a first word that is a label',
    'Word = what has a meaning\nNoun = a name',
    'Word=what has a meaning|Noun=a name',
  ],
  [
    'bullets inside clues',
    'oar\tit rows\n- when pulled\nkeel\tbelow\n• out of sight\nmast\tabove\nsail\tcloth\nbow\tfront',
    'oar=it rows|keel=below|mast=above|sail=cloth|bow=front',
  ],
  ['a header in lower case', 'mot,genre\nrame,nom\nramer,verbe', 'rame=nom|ramer=verbe'],
  [
    'columns of numbers',
    'no,day,text\n1,4,"Time flies"\n2,5,"Love is blind"',
    'Time flies|Love is blind',
    'proverb',
  ],
  ['numbers that stop', '1. oar\n2. keel\nmast\nsail', 'oar|keel|mast|sail'],
  [
    'numbers that skip a row',
    '1\toar\trame\n\tkeel\tquille\n3\tmast\tmât',
    'oar=rame|keel=quille|mast=mât',
  ],
  ['a line for a name', 'Name: _____  Date: _____\noar\nkeel', 'oar|keel'],
  [
    'the first of two marks',
    'third - 1/3 = a part\nall - the whole',
    'third=1/3 = a part|all=the whole',
  ],
  [
    'lines typed below a table',
    'Level,Word,Clue\nA1,oar,rows\nA2,keel,below\nmast = tall, thin\nsail',
    'oar=rows|keel=below|mast=tall, thin|sail',
  ],
  [
    'a line typed below tabs',
    'oar\tn\tit rows\nkeel\tn\tit is below\nmast = tall',
    'oar=it rows|keel=it is below|mast=tall',
  ],
  [
    'a line typed below an export',
    '"Word","Clue","List","Language"\n"oar","","A","en"\nmast = tall',
    'oar|mast=tall',
  ],
  [
    'a space after a cell in quotes',
    'Word,Clue,Topic\noar,"long, thin", Sea\nkeel,below,Sea',
    'oar=long, thin|keel=below',
  ],
  ['other scripts', 'кот = кошка\nγάτα\nחתול', 'кот=кошка|γάτα|חתול'],
])('by default, it reads %s', (_, text, expected, game = 'word') => {
  expect(readingsOf(text, game, {}, 0)).toEqual([expected]);
});

test.each([
  'cat\ndog',
  'cat = a pet\ndog',
  'Week 3\n1. cat\n2. dog',
  'Word,Clue\ncat,pet',
  'fig, yam, pea',
])('nothing is asked about %j', (text) => expect(readList(text, 'word').questions).toEqual([]));

test('a header proposes the language that it names', () => {
  expect(readList('Español,inglés\noso,bear\npez,fish', 'word').language).toBe('es');
});

test('an export comes back whole, also after a spreadsheet has saved it', () => {
  const list = { name: 'Woche 2', game: 'proverb', language: 'de' };
  const entries = [{ text: 'Eile mit Weile', clue: '=langsam' }, { text: 'Zeit ist Geld' }];
  const csv = listAsCsv({ ...list, entries });
  for (const text of [csv, csv.replaceAll('"', '').replaceAll(',', ';')]) {
    expect(exportedList(text)).toMatchObject(list);
    expect(readList(text, 'proverb').entries).toEqual(entries);
  }
});

test('an export of the first release comes back with its kind', () => {
  const csv = `\ufeff"Word","Clue"\r\n"'1. May","'@home"\r\n"cat (tom)",""\r\n`;
  expect(exportedList(csv).game).toBe('word');
  expect(inShort(readList(csv, 'word').entries)).toBe('1. May=@home|cat (tom)');
});

test('columns that are not used are named', () => {
  expect(readList('Word,Clue,Topic\noar,rows,Boats', 'word').unused).toEqual(['Topic']);
  expect(readList('oar;n;it rows\nmoor;v;to tie up', 'word').unused).toEqual(['n']);
  expect(readList('1. oar* (wood) = it rows\n2. keel', 'word').unused).toEqual([]);
});

test('a line is split at any sign that the user names', () => {
  const chosen = { separator: 'other', mark: ' is ' };
  expect(inShort(readList('oar is remo\nkeel is quilla', 'word', chosen).entries)).toBe(
    'oar=remo|keel=quilla',
  );
});

test.each([
  ['Proverb\tMeaning\nLove is blind\tSigh', 'proverb'],
  ['Nº;Refrán\n1;El tiempo es oro', 'proverb'],
  ['Word,Clue\noar,rows', 'word'],
  ['proverb\nidiom\nsimile', undefined],
])('the heading of %j names the kind %s', (text, kind) => expect(kindNamed(text)).toBe(kind));
