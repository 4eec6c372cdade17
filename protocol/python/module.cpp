// riposte._core: the facade of protocol/library/ for Python. riposte/__init__.py is the public API.
//
// Every call but `Searcher.wait` holds the GIL, so threads may share a game.

#include <pybind11/pybind11.h>

#include <exception>
#include <string>
#include <string_view>

#include "movegen/support/error.hpp"
#include "protocol/library/library.hpp"
#include "protocol/library/records.hpp"
#include "protocol/library/searcher.hpp"

namespace riposte::library {
namespace {

namespace py = pybind11;

/// pybind11's own conversion would accept bytes, and its error would not name the cause.
std::string_view text_of(py::handle value) {
    if (!py::isinstance<py::str>(value)) {
        throw py::type_error(std::string("expected a str, not ") + Py_TYPE(value.ptr())->tp_name);
    }
    Py_ssize_t size = 0;
    const char* const text = PyUnicode_AsUTF8AndSize(value.ptr(), &size);
    if (text == nullptr) throw py::error_already_set();
    return {text, static_cast<std::size_t>(size)};
}

Arguments texts_of(const py::tuple& values) {
    Arguments texts;
    for (const py::handle value : values) texts.emplace_back(text_of(value));
    return texts;
}

/// A message may quote part of a character.
py::str to_python(std::string_view text) {
    PyObject* const result = PyUnicode_DecodeUTF8(text.data(), text.size(), "replace");
    if (result == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::str>(result);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature.
void translate_error(std::exception_ptr thrown) {
    try {
        if (thrown) std::rethrow_exception(thrown);
    } catch (const InputError& error) {
        PyErr_SetObject(PyExc_ValueError, to_python(error.what()).ptr());
    }
}

/// Returns after a moment, so that Python can handle Ctrl-C.
bool wait_briefly(const Searcher& searcher) {
    // Not gil_scoped_release: at exit, Python ends a daemon thread by unwinding from the call that
    // takes the GIL, and that would abort in a destructor.
    PyThreadState* const state = PyEval_SaveThread();
    const bool has_ended = searcher.wait_for(Milliseconds(20));
    PyEval_RestoreThread(state);
    return has_ended;
}

void define_module(py::module_& module) {
    py::register_local_exception_translator(translate_error);
    module.def("call", [](py::handle name, const py::args& arguments) {
        return to_python(call(text_of(name), texts_of(arguments)));
    });
    module.def("leak", [](py::handle object) { object.inc_ref(); });
    py::class_<Game>(module, "Game")
        .def(py::init([] { return placeholder_game(); }))
        .def("copy", [](const Game& game) { return game; })
        .def("call", [](Game& game, py::handle name, const py::args& arguments) {
            return to_python(call(game, text_of(name), texts_of(arguments)));
        });
    py::class_<PgnReader>(module, "PgnReader")
        .def(py::init([](py::handle text) { return PgnReader(text_of(text)); }))
        .def("next", [](PgnReader& reader) { return to_python(reader.next()); });
    py::class_<Searcher>(module, "Searcher")
        .def(py::init())
        .def("set_option",
             [](Searcher& searcher, py::handle name, py::handle value) {
                 searcher.set_option(text_of(name), text_of(value));
             })
        .def("start",
             [](Searcher& searcher, const Game& game, bool is_analysis, const py::args& limits) {
                 searcher.start(game, is_analysis, texts_of(limits));
             })
        .def("wait", wait_briefly)
        .def("stop", &Searcher::stop)
        .def("finish", &Searcher::finish);
}

}  // namespace
}  // namespace riposte::library

PYBIND11_MODULE(_core, module) { riposte::library::define_module(module); }
