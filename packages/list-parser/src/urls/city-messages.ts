export function describeUnknownCity(typed: string, cityNames: readonly string[]): string {
  return `Ziroom has no site for ${JSON.stringify(typed)}. Choose from: ${cityNames.join(', ')}.`;
}
