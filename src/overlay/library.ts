import NiconiComments from "@xpadev-net/niconicomments";

// The library's main class lays out a whole video at once, which takes seconds, and needs a DOM.
// Its parts do neither. They are marked internal, so the version is pinned.
export const { comments, contexts, renderer, utils } = NiconiComments.internal;

const { config, initConfig } = NiconiComments.internal.definition;
initConfig.initConfig();
config.setConfig(config.defaultConfig);
config.setOptions({ ...config.defaultOptions, mode: "html5" });

/** Layout is in these units, whatever the canvas's size. */
export const { canvasWidth: STAGE_WIDTH, canvasHeight: STAGE_HEIGHT } = config.defaultConfig;
