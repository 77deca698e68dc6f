// A file takes the place of the typed baskets. Its bytes go to Python unread.

let upload = null;

function useFile(file) {
  upload = file;
  $("#upload").hidden = !file;
  $("#upload-name").textContent = file?.name ?? "";
  form.baskets.hidden = form.baskets.disabled = Boolean(file);
}

// What suited the last data is unlikely to suit this.
async function openFile(file) {
  if (!file) return;
  // A copy, because a browser will not send a file again once it has changed on disk.
  useFile(file.size > MAX_REQUEST ? file : new File([await file.arrayBuffer()], file.name));
  fillIn({ unit: "share", minimum: "", order: "", options: "" });
}

function acceptDrops(place) {
  place.addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  place.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (file) event.preventDefault();
    openFile(file);
  });
}

acceptDrops(window);
stage.then(acceptDrops);

$("#choose").addEventListener("click", () => $("#file").click());

$("#file").addEventListener("change", async ({ target }) => {
  await openFile(target.files[0]);
  target.value = "";
});

$("#forget-upload").addEventListener("click", () => {
  useFile(null);
  fillIn({ options: "" });
});
