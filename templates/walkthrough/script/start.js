// Opens the book that the page came with. The playground hands over new ones.

function openBook(opened) {
  book = opened;
  for (const heading of $$("[data-heading]")) heading.textContent = book.heading;
  buildPseudocode();
  sizeBaskets();
}

openBook(await unpack($("#book").textContent));
document.body.classList.add("live");
followLink(location);

window.addEventListener("resize", () => {
  fitSentence();
  fitChapterNames();
});

window.showBook = (opened) => {
  openBook(opened);
  useRun(book.start.support, book.start.confidence);
};
window.kindInView = () => currentStep().phase.kind;
window.frameElement?.dispatchEvent(new Event("walkthrough-ready"));
