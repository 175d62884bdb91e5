import { type Grade, gradeSet, LINE_SETS } from './score';

for (const set of LINE_SETS) {
  const lines = gradeSet(set);
  const count = (grade: Grade): number => lines.filter((line) => line.grade === grade).length;
  const percent = ((count('right') / lines.length) * 100).toFixed(1);
  console.log(
    `${set}: ${lines.length} lines, ${count('right')} right (${percent}%), ${count('asked')} asked about, ${count('wrong')} wrong`,
  );
  // Seeing the held-out misses would turn them into tuning lines.
  if (set === 'held-out') continue;
  for (const { grade, text, expected, got } of lines.filter((line) => line.grade !== 'right')) {
    console.log(`  ${grade}: ${text}\n    expected ${expected}, got ${got}`);
  }
}
