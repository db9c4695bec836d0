# Makes the model folder. A step runs again only when a file that it reads, or its options, have changed.
#
#   make ARCHIVE=~/danmaku-archive     fine-tune the checkpoint on a CPU, then export, calibrate, build and evaluate
#   make ARCHIVE=... TEACHERS="1 2"    also learn from a window-reading teacher of each seed, which needs a GPU
#
# docs/training.md has the reasons.

PYTHON ?= .venv/bin/python
RUNS ?= runs
DATA ?= $(RUNS)/data
OWN ?= data
RESULTS ?= results
FOLDER ?= ../komefurui
CHECKPOINT ?= checkpoint
# What the new BERT starts from, and what each teacher does.
STUDENT_ENCODER ?= $(CHECKPOINT)
TEACHER_ENCODER ?= $(RUNS)/danmaku-6x512
PART ?= validation

# Each step's options.
TEXTS ?=
PRETRAIN ?= --layers 6 --width 512 --epochs 21 --batch-tokens 49152
TEACH ?=
DISTIL ?=
FAST ?= --start $(FOLDER) --epochs 1 --learning-rate 3e-4 --label-weight 0.5
EXPORT ?=
CONTEXT ?=

step = $(PYTHON) -m komefurui_training $(1) --data $(DATA) --runs $(RUNS)
# These are joined to their texts in training, so they work with any data folder.
added = $(OWN)/keyed/added.jsonl $(OWN)/keyed/posts.jsonl
lists = $(OWN)/black-words.txt $(OWN)/grey-words.txt
# The checkpoint counts twice as much as all the teachers together.
teachers = $(if $(TEACHERS),start=$(words $(TEACHERS) $(TEACHERS)) $(TEACHERS:%=teacher-%) --sort-teachers start,start)
distil = --encoder $(STUDENT_ENCODER) --teachers $(teachers) $(DISTIL)

.PHONY: evaluate model graphs data keep report always
.SECONDARY:

evaluate: model
	cd ../.. && npm run build
	$(call step,evaluate) --part $(PART) --folder $(FOLDER) --results $(RESULTS)

model: $(RUNS)/calibrated
graphs: $(RUNS)/exported
data: $(DATA)/corpus/danmaku.txt.xz

# Makes the new BERT the one that later runs start from.
keep:
	cp $(addprefix $(RUNS)/student/,config.json tokenizer.json model.safetensors head.safetensors) $(CHECKPOINT)

report:
	$(call step,report) --folder $(FOLDER) --results $(RESULTS)

# Holds a variable's value, and changes only when that does.
$(RUNS)/options/%: always
	+@mkdir -p $(@D) && echo '$($*)' | cmp -s - $@ || echo '$($*)' > $@

ifdef ARCHIVE
$(DATA)/corpus/danmaku.txt.xz: $(filter-out $(added),$(wildcard $(OWN)/keyed/*))
	$(call step,archive) $(ARCHIVE) --own $(OWN)
else
$(DATA)/corpus/danmaku.txt.xz:
	$(error $(DATA) is no data folder: give ARCHIVE=CLONE to build it, or DATA=FOLDER)
endif

$(RUNS)/labels/validation.jsonl: $(DATA)/corpus/danmaku.txt.xz \
		$(wildcard $(DATA)/labels/train* $(OWN)/labels.tsv $(OWN)/written/*)
	$(call step,labels) --own $(OWN)

$(RUNS)/material.npz: $(RUNS)/labels/validation.jsonl $(lists) $(RUNS)/options/TEXTS \
		$(wildcard $(DATA)/watch/* $(DATA)/corpus/* $(added) $(OWN)/streams/* $(OWN)/singles/*)
	$(call step,texts) --own $(OWN) $(TEXTS)

$(RUNS)/start/scores.npy: $(RUNS)/material.npz $(CHECKPOINT)/model.safetensors
	$(call step,score) --name start --model $(CHECKPOINT)

# Pre-training reads no labels, so it does not wait on new ones.
$(RUNS)/danmaku-6x512/model.safetensors: $(RUNS)/options/PRETRAIN | $(DATA)/corpus/danmaku.txt.xz
	$(call step,pretrain) --name danmaku-6x512 --tokenizer $(CHECKPOINT) $(PRETRAIN)

$(RUNS)/teacher-%/scores.npy: $(RUNS)/material.npz $(TEACHER_ENCODER)/model.safetensors $(RUNS)/options/TEACH
	$(call step,teach) --name teacher-$* --seed $* --encoder $(TEACHER_ENCODER) $(TEACH)

$(RUNS)/student/model.safetensors: $(RUNS)/start/scores.npy $(TEACHERS:%=$(RUNS)/teacher-%/scores.npy) \
		$(STUDENT_ENCODER)/model.safetensors $(RUNS)/options/distil
	$(call step,distil) --own $(OWN) $(distil)

$(RUNS)/student/scores.npy: $(RUNS)/student/model.safetensors
	$(call step,score) --name student

$(RUNS)/fast/svm.npy: $(RUNS)/student/scores.npy $(RUNS)/options/FAST
	$(call step,fast) --own $(OWN) --tokenizer $(RUNS)/student --teachers student $(FAST)

# These two write to the model folder, whose files git may also touch, so a mark in RUNS says when they ran.
$(RUNS)/exported: $(RUNS)/fast/svm.npy $(RUNS)/options/EXPORT $(RUNS)/options/FOLDER
	$(call step,export) --own $(OWN) --folder $(FOLDER) --results $(RESULTS) $(EXPORT)
	@touch $@

$(RUNS)/calibrated: $(RUNS)/exported $(RUNS)/options/CONTEXT $(wildcard ../../src/context/*.ts)
	$(call step,context) --own $(OWN) --folder $(FOLDER) --results $(RESULTS) $(CONTEXT)
	@touch $@
