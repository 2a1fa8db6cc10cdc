const units = ["byte", "kilobyte", "megabyte", "gigabyte"];

export function byteSize(bytes: number): string {
  const power = Math.max(
    0,
    units.findLastIndex((_unit, index) => bytes >= 1000 ** index),
  );
  const format = new Intl.NumberFormat(undefined, {
    style: "unit",
    unit: units[power],
    unitDisplay: power === 0 ? "long" : "short",
    maximumSignificantDigits: 3,
  });

  return format.format(bytes / 1000 ** power);
}
