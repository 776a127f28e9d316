# make library    libsearchkit, static and shared
# make install    under PREFIX, staged in DESTDIR; make uninstall takes it away again
# make dist       the source archive

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
OBJCOPY ?= objcopy

define_of = $(shell awk '$$2 == "$(1)" { gsub(/"/, ""); print $$3 }' include/searchkit.h)
VERSION := $(call define_of,SK_VERSION)
INTERFACE := $(call define_of,SK_INTERFACE)

ifeq ($(shell uname),Darwin)
SHARED_LINK := libsearchkit.dylib
SHARED_NAME := libsearchkit.$(INTERFACE).dylib
SHARED_FLAGS := -dynamiclib -install_name $(LIBDIR)/$(SHARED_NAME)
LOCALIZE := : # its linker has done that
else
SHARED_LINK := libsearchkit.so
SHARED_NAME := libsearchkit.so.$(INTERFACE)
SHARED_FLAGS := -shared -Wl,-soname,$(SHARED_NAME)
LOCALIZE := $(OBJCOPY) --localize-hidden
endif

LIBRARY_PARTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard core/*.c solvers/*.c))
DIST := search-$(VERSION)

.PHONY: library install uninstall dist install-test

library: $(BUILD)/libsearchkit.a $(BUILD)/$(SHARED_NAME)

# One object of what the public calls need, in which every other name is local. Symbols can be made
# local only in machine code, hence no link-time optimisation.
$(LIBRARY_PARTS): LINKAGE += -fno-lto
$(BUILD)/searchkit.o: $(LIBRARY_PARTS)
	@rm -f $(BUILD)/parts.a
	$(AR) rcs $(BUILD)/parts.a $^
	$(CC) -r -nostdlib -o $@ $(BUILD)/solvers/library.o $(BUILD)/parts.a
	$(LOCALIZE) $@

$(BUILD)/libsearchkit.a: $(BUILD)/searchkit.o
	$(AR) rcs $@ $<

$(BUILD)/$(SHARED_NAME): $(BUILD)/searchkit.o
	$(CC) $(CFLAGS) $(LDFLAGS) $(SHARED_FLAGS) -o $@ $< -lm
	ln -sf $(SHARED_NAME) $(BUILD)/$(SHARED_LINK)

$(BUILD)/search.1: $(PROGRAM)
	$(abspath $<) manual >$@

$(BUILD)/search.bash: $(PROGRAM)
	$(abspath $<) completion >$@

# $(call put,MODE,FILE,PLACE)
put = install -d "$(DESTDIR)$$(dirname "$(3)")" && install -m $(1) $(2) "$(DESTDIR)$(3)"

install: $(PROGRAM) library $(BUILD)/search.1 $(BUILD)/search.bash
	$(call put,755,$(PROGRAM),$(BINDIR)/search)
	$(call put,644,include/searchkit.h,$(INCLUDEDIR)/searchkit.h)
	$(call put,644,$(BUILD)/libsearchkit.a,$(LIBDIR)/libsearchkit.a)
	$(call put,755,$(BUILD)/$(SHARED_NAME),$(LIBDIR)/$(SHARED_NAME))
	ln -sf $(SHARED_NAME) "$(DESTDIR)$(LIBDIR)/$(SHARED_LINK)"
	$(call put,644,$(BUILD)/search.1,$(DATADIR)/man/man1/search.1)
	$(call put,644,$(BUILD)/search.bash,$(DATADIR)/bash-completion/completions/search)
	@rm -f $(BUILD)/searchkit.pc
	@printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(subst $(PREFIX)/,$${prefix}/,$(LIBDIR))' \
		'includedir=$(subst $(PREFIX)/,$${prefix}/,$(INCLUDEDIR))' '' 'Name: searchkit' \
		'Description: Puzzle and game search' 'Version: $(VERSION)' 'Cflags: -I$${includedir}' \
		'Libs: -L$${libdir} -lsearchkit' 'Libs.private: -lm' >$(BUILD)/searchkit.pc
	$(call put,644,$(BUILD)/searchkit.pc,$(LIBDIR)/pkgconfig/searchkit.pc)

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/search" "$(DESTDIR)$(INCLUDEDIR)/searchkit.h" \
		"$(DESTDIR)$(DATADIR)/man/man1/search.1" \
		"$(DESTDIR)$(DATADIR)/bash-completion/completions/search" \
		$(foreach file,libsearchkit.a $(SHARED_NAME) $(SHARED_LINK) pkgconfig/searchkit.pc,\
			"$(DESTDIR)$(LIBDIR)/$(file)")

dist:
	@rm -rf build/$(DIST) && mkdir -p build/$(DIST)
	@cp -pR Makefile LICENSE README.md .clang-format .clang-tidy .ci include $(FOLDERS) plots tests \
		bench docs examples scripts build/$(DIST)
	tar -czf $(DIST).tar.gz -C build $(DIST)
	@rm -rf build/$(DIST)

install-test:
	+@tests/install
