// Flet's file picker reads a whole file before the app hears of it. One past the limit is left unread:
// the app then gets its name and size, with no bytes, and refuses it.
{
  const LIMIT = /* limit */ null;
  const read = FileReader.prototype.readAsArrayBuffer;
  FileReader.prototype.readAsArrayBuffer = function (blob) {
    if (blob instanceof File && blob.size > LIMIT) setTimeout(() => this.dispatchEvent(new ProgressEvent("loadend")));
    else read.call(this, blob);
  };
}
