// The library's interface as the module rulewright._native. What users call is in the package around it.

#include <rulewright.h>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <future>
#include <thread>

namespace py = pybind11;
using namespace rulewright::api;

namespace {

/// A name, and cells that no other Python thread can change while the library reads them.
using PythonColumn = std::pair<std::string, py::tuple>;

Column columnOf(const PythonColumn& given)
{
    Column column{given.first};
    column.cells.reserve(given.second.size());
    for (const py::handle cell : given.second) {
        Py_ssize_t size = 0;
        const char* bytes = PyUnicode_AsUTF8AndSize(cell.ptr(), &size);
        if (bytes == nullptr)
            throw py::error_already_set();
        column.cells.emplace_back(bytes, size);
    }
    return column;
}

std::vector<Column> tableOf(const std::vector<PythonColumn>& given)
{
    std::vector<Column> table(given.size());
    std::ranges::transform(given, table.begin(), columnOf);
    return table;
}

/// Runs a job without the interpreter's lock, on a thread of its own, so that this one can hear Ctrl+C.
/// OpenMP's threads end with that thread, which also leaves the process safe to fork.
template <typename Job>
auto interruptible(int threads, const Job& job)
{
    std::packaged_task<std::invoke_result_t<Job, Control>(Control)> task(job);
    auto result = task.get_future();
    bool isInterrupted = false;
    {
        const py::gil_scoped_release release;
        const std::jthread worker([&](std::stop_token stop) { task({threads, std::move(stop)}); });
        while (!isInterrupted && result.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            const py::gil_scoped_acquire acquire;
            isInterrupted = PyErr_CheckSignals() != 0;
        }
    }
    if (isInterrupted)
        throw py::error_already_set();
    return result.get();
}

/// NumPy reads these without a copy, and the module need not be built for one version of it.
template <typename Number>
py::bytearray bufferOf(const std::vector<Number>& numbers)
{
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

void bindDatasets(py::module_& module)
{
    py::class_<Dataset>(module, "Dataset")
        .def(py::init([](const PythonColumn& texts, const PythonColumn& labels, const std::string& multiLabel,
                         bool keepCase, int threads) {
            const std::vector<Column> table = tableOf({texts, labels});
            return interruptible(threads, [&](const Control& control) {
                return Dataset::of(table[0], table[1], {multiLabel, keepCase}, control);
            });
        }));
    py::class_<FitOptions>(module, "FitOptions")
        .def(py::init<std::uint64_t, std::string, std::optional<std::int64_t>>());
    module.def("measure_features", [](const Dataset& dataset, const std::string& set, int threads) {
        return interruptible(threads, [&](const Control& control) { return measureFeatures(dataset, set, control); });
    });
    module.def("evaluate",
               [](const Dataset& dataset, const FitOptions& fit, const std::string& pool, const std::string& methods,
                  int threads) {
                   return interruptible(threads, [&](const Control& control) {
                       return evaluate(dataset, {fit, pool, methods}, control);
                   });
               });
}

void bindModels(py::module_& module)
{
    py::class_<Model>(module, "Model")
        .def(py::init([](const std::string& path, const std::string& encoder) {
            return interruptible(0, [&](const Control& control) { return Model::load(path, encoder, control); });
        }))
        .def(py::pickle([](const Model& model) { return py::bytes(model.toBytes()); },
                        [](const py::bytes& bytes) { return Model::fromBytes(std::string(bytes)); }))
        .def("save", &Model::save, py::call_guard<py::gil_scoped_release>())
        .def("method", &Model::method)
        .def("classes", &Model::classes)
        .def("is_multi_label", &Model::isMultiLabel)
        .def("answer",
             [](const Model& model, const std::vector<PythonColumn>& columns, bool guesses, bool probabilities,
                int threads) {
                 const std::vector<Column> table = tableOf(columns);
                 const Answers answers = interruptible(threads, [&](const Control& control) {
                     return model.answer(table, {guesses, probabilities}, control);
                 });
                 return py::make_tuple(answers.distinct, bufferOf(answers.chosen), bufferOf(answers.confidences),
                                       bufferOf(answers.probabilities), answers.textRules);
             })
        .def("check",
             [](const Model& model, const std::vector<PythonColumn>& columns, const PythonColumn& labels,
                const std::string& multiLabel, bool keepCase, int threads) {
                 const std::vector<Column> table = tableOf(columns);
                 const Column truth = columnOf(labels);
                 return interruptible(threads, [&](const Control& control) {
                     return model.check(table, truth, {multiLabel, keepCase}, control);
                 });
             });
    module.def("train",
               [](const Dataset& dataset, const FitOptions& fit, const std::string& effort, const std::string& optimise,
                  const std::string& rules, const std::string& method, std::optional<double> timeBudget, int threads) {
                   const auto [model, report] = interruptible(threads, [&](const Control& control) {
                       return train(dataset, {fit, effort, optimise, rules, method, timeBudget}, control);
                   });
                   return std::pair(model, report);
               });
}

} // namespace

PYBIND11_MODULE(_native, module)
{
    py::register_exception<Error>(module, "Error", PyExc_ValueError).attr("__module__") = "rulewright";
    bindDatasets(module);
    bindModels(module);
    module.def("evolve",
               [](const std::string& table, const std::string& tableCsv, const std::string& settings, bool validate,
                  bool baselines, bool sizes, int threads) {
                   return interruptible(threads, [&](const Control& control) {
                       return evolve({table, tableCsv, settings, validate, baselines, sizes}, control);
                   });
               });
    module.def("get_encoder", [](const std::string& name) {
        return interruptible(0, [&](const Control& control) { return getEncoder(name, control); });
    });
    module.def("version", version);
}
