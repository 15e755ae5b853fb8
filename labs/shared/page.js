// Stands in for your UI. Call it with one event,
// such as { id: 1, text: 'Build started' }.
export function show(event) {
  console.log(event.text);
}
