import { Tokenizer } from "@huggingface/tokenizers";
import { MAX_TEXT_LENGTH, MAX_TOKENS, MODEL_FILES, type ReadModelFile } from "./config.ts";

export type Tokenize = (text: string) => number[];

/** All normalisation is in tokenizer.json, so that training and the product cannot drift apart. */
export async function loadTokenizer(read: ReadModelFile): Promise<Tokenize> {
  const definition = JSON.parse(new TextDecoder().decode(await read(MODEL_FILES.tokenizer)));
  const tokenizer = new Tokenizer(definition, {});
  return (text) => tokenizer.encode(text.slice(0, MAX_TEXT_LENGTH)).ids.slice(0, MAX_TOKENS);
}
