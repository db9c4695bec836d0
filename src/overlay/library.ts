import NiconiComments from "@xpadev-net/niconicomments";

// The library's main class lays out a whole video at once, which takes seconds, and needs a DOM.
// Its parts do neither. They are marked internal, so the version is pinned.
export const { comments, contexts, renderer, utils } = NiconiComments.internal;

const { config, initConfig } = NiconiComments.internal.definition;
initConfig.initConfig();
config.setOptions({ ...config.defaultOptions, mode: "html5" });

/** Layout is in these units, whatever the canvas's size. */
export const stage = { width: config.defaultConfig.canvasWidth, height: config.defaultConfig.canvasHeight };

/** The library lays comments out on a 4:3 base in the middle of a 16:9 stage. Shorts have a 3:4 base and no more. */
export function setStage(isShort: boolean): void {
  const usual = config.defaultConfig;
  const width = (usual.canvasHeight * 3) / 4;
  const sideMargin = (usual.canvasWidth - (usual.canvasHeight * 4) / 3) / 2;
  const narrowing = (usual.canvasHeight * 4) / 3 - width;
  const { height } = utils.getConfig(usual.commentStageSize, false);
  const short = {
    canvasWidth: width,
    commentDrawPadding: usual.commentDrawPadding - sideMargin,
    commentDrawRange: usual.commentDrawRange - narrowing,
    collisionRange: {
      left: usual.collisionRange.left - sideMargin,
      right: usual.collisionRange.right - sideMargin - narrowing,
    },
    commentStageSize: { width: (height * 3) / 4, fullWidth: (height * 3) / 4, height },
  };
  config.setConfig(isShort ? { ...usual, ...short } : usual);
  stage.width = isShort ? width : usual.canvasWidth;
}
setStage(false);
