// @vitest-environment node
import { expect, test } from 'vitest';
import { readRegister } from './register.ts';

const inShort = ({ pupils }) =>
  pupils.map(({ name, group }) => name + (group && `/${group}`)).join('|');

test.each([
  'Sam Lee\nZoé O’Neill\nSam Lee',
  '1. Sam Lee\r\n2. Zoé O’Neill\r\n\r\n3. Sam Lee\r\n',
  'Lee, Sam\nO’Neill, Zoé\nLee, Sam',
  'Name\nLee, Sam\nO’Neill, Zoé\nLee, Sam',
  'Sam Lee, Zoé O’Neill, Sam Lee',
  '"Surname, Forename",DOB\n"Lee, Sam",1/2/2020\n"O’Neill, Zoé",3/4/2020\n"Lee, Sam",5/6/2020',
  'Class list,,,\nUPN,Surname,Forename,Gender\nA100,Lee,Sam,M\nA200,O’Neill,Zoé,F\nA300,Lee,Sam,F\nTotal: 3,,,',
  'Surname,"First\nname"\nLee,Sam\nO’Neill,Zoé\nLee,Sam',
  'Nom;Prénom;Classe\nLee;Sam;CE1\nO’Neill;Zoé;CE1\nLee;Sam;CE1',
  'Nom élève;Prénom élève\nLee;Sam\nO’Neill;Zoé\nLee;Sam',
  'Surname*,Forename(s)\nLee,Sam\nO’Neill,Zoé\nLee,Sam\nBoys: 2,Girls: 1',
  'Name of pupil,DOB\nSam Lee,1/2/20\nZoé O’Neill,3/4/20\nSam Lee,5/6/20',
  'Pupil (Surname, Forename)\tYear\nLee, Sam\t3\nO’Neill, Zoé\t3\nLee, Sam\t3',
  'Legal Surname,Legal Forename,Preferred Forename\nLee,Samuel,Sam\nO’Neill,Zoé,\nLee,Samira,Sam',
  'Apellidos\tNombre\nLee\tSam\nO’Neill\tZoé\nLee\tSam',
  '1001\t"Lee, Sam"\t3B\n1002\t"O’Neill, Zoé"\t3B\n1003\t"Lee, Sam"\t3B',
])('a register is read from %j', (text) => {
  expect(inShort(readRegister(text)[0])).toBe('Sam Lee|Zoé O’Neill|Sam Lee');
});

test.each([
  'Red:\nAda\nBen\nBlue:\nCy',
  'Name,Group\nAda,Red\nBen,red\nCy,Blue',
  'Ada = Red\nBen = Red\nCy = Blue',
])('groups are read from %j', (text) =>
  expect(inShort(readRegister(text)[0])).toBe('Ada/Red|Ben/Red|Cy/Blue'),
);

test('two columns with no header are offered both ways, and a line with no name is named', () => {
  const readings = readRegister('Lee\tSam\nKhan\tAda\n2027\t12');
  expect(readings.map(inShort)).toEqual(['Lee Sam|Khan Ada', 'Sam Lee|Ada Khan', 'Lee|Khan']);
  expect(readings[0].leftOut).toHaveLength(1);
});
