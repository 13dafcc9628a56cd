#pragma once

#include "core/base/texts.h"
#include "core/base/work.h"
#include "core/numeric/sparse_matrix.h"

namespace rulewright {

/// Turns texts into the rows that learners read.
class Vectoriser {
public:
    Vectoriser() = default;
    virtual ~Vectoriser() = default;
    Q_DISABLE_COPY_MOVE(Vectoriser)

    [[nodiscard]] virtual int width() const = 0;
    /// A row does not depend on the other texts. It is empty if nothing in the text is known.
    [[nodiscard]] virtual SparseMatrix transform(const Texts& texts, const Work& work) const = 0;
    /// Marks each text that gives a model something to go on. `rows` is what transform() made of them.
    virtual void markKnown(const Texts& texts, const SparseMatrix& rows, std::vector<bool>& known) const = 0;
    [[nodiscard]] virtual Record save() const = 0;
};

/// A vectoriser, and the texts that it was fitted on as it transforms them.
struct Vectorised {
    std::shared_ptr<const Vectoriser> vectoriser;
    SparseMatrix documents;
};

} // namespace rulewright
