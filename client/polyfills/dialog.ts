import dialogPolyfill from "dialog-polyfill";

/** What a browser's own style sheet would say. The page's policy allows no `<style>` for it. */
const CENTRED = {
  position: "fixed",
  inset: "0",
  height: "fit-content",
  maxHeight: "calc(100% - 2em)",
  overflow: "auto",
};
const BACKDROP = { position: "fixed", inset: "0", background: "var(--veil)" };

/** The library wants each dialog registered. This does so as it opens. */
export function fillDialog(): void {
  const prototype = Object.getPrototypeOf(document.createElement("dialog")) as HTMLDialogElement;
  if (typeof prototype.showModal === "function") return;
  prototype.showModal = function (this: HTMLDialogElement) {
    dialogPolyfill.forceRegisterDialog(this);
    const [showModal, close] = [this.showModal.bind(this), this.close.bind(this)];
    let opener: Element | null = null;

    this.showModal = () => {
      opener = document.activeElement;
      Object.assign(this.style, CENTRED);
      showModal();
      Object.assign((this.nextElementSibling as HTMLElement).style, BACKDROP);
    };
    // The library's own throws if the dialog is closed already, and keeps the focus.
    this.close = (returnValue) => {
      if (this.open) close(returnValue);
      if (opener instanceof HTMLElement) opener.focus();
    };
    this.showModal();
  };
}
