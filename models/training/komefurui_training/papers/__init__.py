"""The papers' methods as published, for comparison. The path that ships runs none of this code."""

STEPS = {
    "nicopedia": ("papers.nii.nicopedia", "make a corpus from Nicopedia's articles and forums"),
    "nii-comments": ("papers.nii.comments", "make pseudo-labels from NII's comments and video categories"),
    "vocabulary": ("papers.vocabulary", "train a SentencePiece Unigram tokenizer"),
    "finetune": ("papers.finetune", "train the Nicopedia BERT paper's classifier on labelled texts"),
    "abstention": ("papers.abstention", "compare Softmax Response with Deep Gamblers for an encoder"),
    "sentiment": ("papers.sentiment", "measure an encoder's transfer to sentiment"),
    "embeddings": ("papers.embeddings", "measure an encoder's unknown tokens and map its embeddings"),
    "lists": ("papers.lists", "derive the stacking paper's black and grey word lists"),
    "baseline": ("papers.baseline", "reproduce the stacking classifier and its ablation"),
    "values": ("papers.values", "reproduce value estimation with concatenated opinions"),
    "names-crf": ("papers.names_crf", "reproduce the CRF for names, with domain adaptation and filtering"),
    "easy-japanese": ("papers.easy_japanese", "reproduce NMF base selection for easy Japanese"),
}
